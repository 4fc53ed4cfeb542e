#include "core/model/fraction.h"

#include <cmath>
#include <utility>

namespace cw {

Fraction simpleFractionNear(double value, double tolerance, std::int64_t largestDenominator)
{
    Fraction before{1, 0};
    Fraction best{0, 1};
    double rest = value;
    while (std::abs(value - static_cast<double>(best.numerator) / static_cast<double>(best.denominator)) >
           tolerance) {
        if (rest * static_cast<double>(largestDenominator) < 1)
            break;
        const auto term = static_cast<std::int64_t>(1 / rest);
        rest = 1 / rest - static_cast<double>(term);
        const Fraction next{term * best.numerator + before.numerator,
                            term * best.denominator + before.denominator};
        if (next.denominator > largestDenominator)
            break;
        before = std::exchange(best, next);
    }
    return best;
}

} // namespace cw
