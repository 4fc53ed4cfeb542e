#pragma once

namespace cw {

class Workbench;

/// The action "file.export", which opens the export dialog.
void installExport(Workbench& workbench);

} // namespace cw
