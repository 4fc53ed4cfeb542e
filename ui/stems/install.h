#pragma once

namespace cw {

class Workbench;

/// The waveform beside the lanes and that of the selected note, and slicing. Install playback first.
void installStems(Workbench& workbench);

} // namespace cw
