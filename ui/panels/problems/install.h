#pragma once

namespace cw {

class Workbench;

/// The panel "problems". Install playback first.
void installProblems(Workbench& workbench);

} // namespace cw
