#pragma once

#include "core/model/warped.h"

namespace cw {

/// Moves a chart's notes, events and bookmarks, and gives it `measures`.
void warpChart(Chart& chart, const TimeWarp& warp, Measures measures);

/// Keeps everything where it sounds when the measures from `measure` on change. Positions move only around
/// measures that are no whole number of counts long.
[[nodiscard]] TimeWarp keepingTime(const Measures& before, const Measures& after, int measure);

} // namespace cw
