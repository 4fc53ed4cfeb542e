#pragma once

namespace cw {

class Workbench;

/// Starts songs from music, MIDI files and stems. Sound files that are opened or dropped lead here too.
void installNewSong(Workbench& workbench);

} // namespace cw
