#pragma once

namespace cw {

class Workbench;

/// The action "file.release", which zips the song for players.
void installRelease(Workbench& workbench);

} // namespace cw
