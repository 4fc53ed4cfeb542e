#pragma once

#include <compare>
#include <cstdint>

namespace cw {

inline constexpr std::int64_t countsPerMeasure = 9600;
inline constexpr std::int64_t countsPerBeat = countsPerMeasure / 4;

/// An exact place in a song, or an exact length: whole counts plus a reduced fraction of one count.
class Position {
public:
    /// Sums of many unrelated tuplets that need a larger denominator take the nearest 1/2^30 of a count.
    static constexpr std::int64_t maxDenominator = (1LL << 31) - 1;

    constexpr Position() = default;
    constexpr explicit Position(std::int64_t count) : m_count(count) {}

    /// `numerator / denominator` counts. The denominator must be positive.
    [[nodiscard]] static Position ratio(std::int64_t numerator, std::int64_t denominator);
    /// The whole count at or below `counts`, clamped to what a song can reach.
    [[nodiscard]] static Position floorOf(double counts);
    /// Beyond the end of any song.
    [[nodiscard]] static constexpr Position farthest() { return Position(1LL << 52); }

    /// Rounded down, so the fraction is never negative.
    [[nodiscard]] constexpr std::int64_t count() const { return m_count; }
    [[nodiscard]] constexpr std::int64_t numerator() const { return m_numerator; }
    [[nodiscard]] constexpr std::int64_t denominator() const { return m_denominator; }
    [[nodiscard]] constexpr bool isWhole() const { return m_numerator == 0; }
    [[nodiscard]] constexpr bool isZero() const { return m_count == 0 && isWhole(); }
    [[nodiscard]] constexpr double toDouble() const
    {
        const auto whole = static_cast<double>(m_count);
        return isWhole() ? whole : whole + static_cast<double>(m_numerator) / m_denominator;
    }

    /// Times `numerator / denominator`. The denominator must be positive.
    [[nodiscard]] Position scaled(std::int64_t numerator, std::int64_t denominator) const;

    [[nodiscard]] constexpr Position operator-() const
    {
        return isWhole() ? Position(-m_count)
                         : Position(-m_count - 1, m_denominator - m_numerator, m_denominator);
    }
    [[nodiscard]] Position operator+(Position other) const
    {
        if (other.isWhole())
            return {m_count + other.m_count, m_numerator, m_denominator};
        if (isWhole())
            return {m_count + other.m_count, other.m_numerator, other.m_denominator};
        return addFractions(other);
    }
    [[nodiscard]] Position operator-(Position other) const { return *this + -other; }

    constexpr bool operator==(const Position&) const = default;
    constexpr std::strong_ordering operator<=>(const Position& other) const
    {
        if (m_count != other.m_count)
            return m_count <=> other.m_count;
        return numerator() * other.denominator() <=> other.numerator() * denominator();
    }

private:
    constexpr Position(std::int64_t count, std::uint32_t numerator, std::uint32_t denominator)
        : m_count(count), m_numerator(numerator), m_denominator(denominator)
    {
    }
    [[nodiscard]] Position addFractions(Position other) const;

    std::int64_t m_count = 0;
    std::uint32_t m_numerator = 0;
    std::uint32_t m_denominator = 1;
};

/// From `begin` up to, but not including, `end`.
struct Range {
    Position begin;
    Position end;

    [[nodiscard]] static constexpr Range everything() { return {Position(), Position::farthest()}; }
    [[nodiscard]] constexpr bool contains(Position position) const
    {
        return begin <= position && position < end;
    }
    [[nodiscard]] constexpr bool isEmpty() const { return end <= begin; }
    bool operator==(const Range&) const = default;
};

} // namespace cw
