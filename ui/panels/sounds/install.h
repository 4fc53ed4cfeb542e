#pragma once

namespace cw {

class Workbench;

/// The panel "sounds", and the actions on the sound table. Install playback first.
void installSounds(Workbench& workbench);

} // namespace cw
