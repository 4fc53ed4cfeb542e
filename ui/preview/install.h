#pragma once

namespace cw {

class Workbench;

/// The panel "preview", the play-test, live recording and the external viewer. Install playback first.
void installPreview(Workbench& workbench);

} // namespace cw
