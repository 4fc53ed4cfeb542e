#pragma once

namespace cw {

class Workbench;

/// The actions that edit, select, copy and paste, and keyboard step entry.
void installEditing(Workbench& workbench);

} // namespace cw
