#pragma once

#include "core/model/warped.h"

namespace cw {

/// The `OriginWarp` of BMS: moves the objects of hidden branches and unknown channels.
[[nodiscard]] Origin warpHiddenLines(const Chart& chart, const TimeWarp& warp, const Measures& measures);

} // namespace cw
