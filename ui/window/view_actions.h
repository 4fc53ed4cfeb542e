#pragma once

#include "ui/timeline/navigator.h"

namespace cw {

/// Adds the actions that scroll and zoom.
void addViewActions(Workbench& workbench, Navigator& navigator);

/// The submenu of View that moves through the song, the tabs and the panels.
[[nodiscard]] QString navigateMenuTitle();

} // namespace cw
