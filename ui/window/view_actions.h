#pragma once

#include "ui/timeline/navigator.h"

namespace cw {

/// Adds the actions that scroll and zoom.
void addViewActions(Workbench& workbench, Navigator& navigator);

} // namespace cw
