#pragma once

#include "ui/session/workbench.h"

namespace cw {

/// Adds the actions that set the tools, and keeps the tools from one run to the next.
void addToolActions(Workbench& workbench);

} // namespace cw
