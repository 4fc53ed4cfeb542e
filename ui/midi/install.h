#pragma once

namespace cw {

class Workbench;

/// The voice editor, the panel "pitch", and the actions that add MIDI tracks and make the trip through a DAW.
void installMidi(Workbench& workbench);

} // namespace cw
