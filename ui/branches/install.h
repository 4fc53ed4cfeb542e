#pragma once

namespace cw {

class Workbench;

/// The Branches and Kept lines panels, with their actions, and "Reopen with encoding".
void installBranches(Workbench& workbench);

} // namespace cw
