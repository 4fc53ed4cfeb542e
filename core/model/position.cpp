#include "core/model/position.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace cw {

namespace {

constexpr std::int64_t approximationSteps = 1LL << 30;

bool productFits(std::int64_t left, std::int64_t right)
{
    return right == 0 || std::abs(left) <= std::numeric_limits<std::int64_t>::max() / std::abs(right);
}

Position approximate(double counts)
{
    const Position whole = Position::floorOf(counts);
    const double rest = std::clamp(counts - whole.toDouble(), 0.0, 1.0);
    return whole + Position::ratio(std::llround(rest * approximationSteps), approximationSteps);
}

} // namespace

Position Position::ratio(std::int64_t numerator, std::int64_t denominator)
{
    std::int64_t whole = numerator / denominator;
    std::int64_t rest = numerator % denominator;
    if (rest == 0)
        return Position(whole);
    if (rest < 0) {
        rest += denominator;
        --whole;
    }
    const std::int64_t common = std::gcd(rest, denominator);
    if (denominator / common > maxDenominator)
        return Position(whole) + approximate(static_cast<double>(rest) / static_cast<double>(denominator));
    return {whole, static_cast<std::uint32_t>(rest / common),
            static_cast<std::uint32_t>(denominator / common)};
}

Position Position::floorOf(double counts)
{
    const double limit = farthest().toDouble();
    return Position(std::isnan(counts) ? 0 : std::llround(std::floor(std::clamp(counts, -limit, limit))));
}

Position Position::scaled(std::int64_t top, std::int64_t bottom) const
{
    const std::int64_t common = std::gcd(top, bottom);
    top /= common;
    bottom /= common;
    const auto part = [&](std::int64_t value, std::int64_t divisor) {
        if (productFits(value, top) && productFits(divisor, bottom))
            return ratio(value * top, divisor * bottom);
        return approximate(static_cast<double>(value) / static_cast<double>(divisor) *
                           static_cast<double>(top) / static_cast<double>(bottom));
    };
    return isWhole() ? part(m_count, 1) : part(m_count, 1) + part(numerator(), denominator());
}

Position Position::addFractions(Position other) const
{
    return Position(m_count + other.m_count) +
           ratio(numerator() * other.denominator() + other.numerator() * denominator(),
                 denominator() * other.denominator());
}

} // namespace cw
