#pragma once

#include "core/model/grid.h"
#include "core/model/timing.h"

namespace cw {

/// A key that is down for less than this is a tap.
inline constexpr double shortestRecordedHoldSeconds = 0.3;

/// The note that a key press makes while recording, with both ends on the grid.
[[nodiscard]] Note recordedNote(const Timing& timing, Grid grid, int lane, double downSeconds,
                                double upSeconds, double speed = 1);

} // namespace cw
