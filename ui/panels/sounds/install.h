#pragma once

namespace cw {

class Workbench;

/// The panel "sounds", and the actions on the sound table. It needs playback, installed before or after.
void installSounds(Workbench& workbench);

} // namespace cw
