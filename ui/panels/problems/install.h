#pragma once

namespace cw {

class Workbench;

/// The panel "problems". It needs playback, installed before or after.
void installProblems(Workbench& workbench);

} // namespace cw
