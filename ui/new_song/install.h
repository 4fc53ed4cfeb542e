#pragma once

namespace cw {

class Workbench;

/// Starts songs from music, MIDI files and stems. Sound files that are opened or dropped lead here too,
/// and so does a dropped MIDI file.
void installNewSong(Workbench& workbench);

} // namespace cw
