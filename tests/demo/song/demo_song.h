#pragma once

#include "core/model/project.h"

namespace cw::demo {

/// What resources/demo/demo.chartproj holds.
[[nodiscard]] Project demoSong();

} // namespace cw::demo
