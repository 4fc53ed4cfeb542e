#pragma once

#include "core/model/chart.h"

#include <functional>

namespace cw {

/// Where a change of the time axis takes a position.
struct Warped {
    Position position;
    bool removed = false; ///< It lay in time that is gone; `position` is where the gap closed.
};

struct TimeWarp {
    Position from; ///< Nothing before it moves.
    std::function<Warped(Position)> map;
};

/// Moves a chart's notes, events and bookmarks, and gives it `measures`.
void warpChart(Chart& chart, const TimeWarp& warp, Measures measures);

/// Keeps everything where it sounds when the measures from `measure` on change. Positions move only around
/// measures that are no whole number of counts long.
[[nodiscard]] TimeWarp keepingTime(const Measures& before, const Measures& after, int measure);

} // namespace cw
