#pragma once

#include "core/model/chart.h"

namespace cw {

struct LevelEstimate {
    /// To a tenth, on the usual BMS scale of 1 to 12, and beyond. Zero with nothing to play.
    double level = 0;
    /// The greatest strain in each interval from the start of measure 0, as the level that it would give.
    std::vector<double> strain;
};

/// The curve has `intervals` values, each for `intervalSeconds`.
[[nodiscard]] LevelEstimate estimateLevel(const Chart& chart, std::size_t intervals = 0,
                                          double intervalSeconds = 1);

} // namespace cw
