#pragma once

namespace cw {

class Workbench;

/// Finding and tapping the tempo. Install playback first.
void installTempo(Workbench& workbench);

} // namespace cw
