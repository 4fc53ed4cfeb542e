#pragma once

#include "ui/session/workbench.h"

namespace cw {

/// The actions that take the keyboard round the open panels, and back to the middle of the window.
void addPanelFocusActions(Workbench& workbench, QMainWindow& window);

} // namespace cw
