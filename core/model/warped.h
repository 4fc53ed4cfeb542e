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
    std::optional<MeasureShift> shift; ///< Set if whole measures move, with their bar lines.

    [[nodiscard]] Warped operator()(Position position) const
    {
        return position < from ? Warped{position} : map(position);
    }
};

/// A chart's origin once what only its file holds, such as hidden branches, has followed a warp that gives
/// the chart other measures. Throws `Error` where that would lose work.
using OriginWarp = Origin (*)(const Chart& chart, const TimeWarp& warp, const Measures& measures);

} // namespace cw
