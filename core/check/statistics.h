#pragma once

#include "core/model/chart.h"

namespace cw {

/// Rates count playable notes; a hold counts once, at its head, and so does a stack of layered notes.
struct Statistics {
    static constexpr std::size_t mostIntervals = 2048;

    NoteCounts counts;
    std::vector<std::size_t> notesByLane;
    double seconds = 0; ///< Until the last note ends.
    double slowestBpm = 0;
    double fastestBpm = 0;
    double meanPerSecond = 0;      ///< From the first playable note to the last.
    std::size_t peakPerSecond = 0; ///< The most notes in any one second.
    Position peakPosition;         ///< Where that second starts.
    /// One second, or as many as keep a very long chart within `mostIntervals`.
    double intervalSeconds = 1;
    std::vector<double> perSecond; ///< The rate in each interval, from the start of measure 0.
    double suggestedTotal = 0;
};

[[nodiscard]] Statistics statisticsOf(const Chart& chart);

} // namespace cw
