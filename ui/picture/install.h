#pragma once

namespace cw {

class Workbench;

/// The action "file.picture", which saves the chart in view as a PNG or PDF.
void installPicture(Workbench& workbench);

} // namespace cw
