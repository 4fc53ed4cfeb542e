#pragma once

namespace cw {

class Workbench;

/// The list of a song's charts, the actions on them, and the view of where two sound different.
void installDifficulties(Workbench& workbench);

} // namespace cw
