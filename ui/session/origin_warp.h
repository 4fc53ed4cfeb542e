#pragma once

#include "core/model/warped.h"

namespace cw {

class Workbench;

/// Edits of the time axis know no file format, so the feature that does leaves its `OriginWarp` here.
void setOriginWarp(Workbench& workbench, OriginWarp warp);
/// Null without such a feature.
[[nodiscard]] OriginWarp originWarpOf(const Workbench& workbench);

} // namespace cw
