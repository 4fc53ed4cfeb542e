#pragma once

#include <cstdint>

namespace cw {

struct Fraction {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;
};

/// The first convergent of `value` that is within `tolerance`, or else the last whose denominator is allowed.
/// The value is from 0 to 1.
[[nodiscard]] Fraction simpleFractionNear(double value, double tolerance, std::int64_t largestDenominator);

} // namespace cw
