#pragma once

namespace cw {

class Workbench;

/// The Help menu's actions that open the manual.
void installHelp(Workbench& workbench);

} // namespace cw
