#pragma once

#include "ui/session/workbench.h"

// Each of these asks whatever it must, shows its own errors, and returns whether a file was written.

namespace cw {

/// To the tab's own file, or where the user says if it has none that may be overwritten.
bool save(Workbench& workbench, Session& session);
bool saveAs(Workbench& workbench, Session& session);
/// Writes the chart in view to a file of its own. The tab keeps its file and its unsaved edits.
bool saveChartCopy(Workbench& workbench, Session& session);
/// Saves as a project under this passphrase, or with none if it is empty. Until then the tab keeps its own.
bool saveWithPassphrase(Workbench& workbench, Session& session, const std::string& passphrase);

/// Whether the tab's content may go: it is saved, or the user saves or discards it now.
[[nodiscard]] bool mayLetGo(Workbench& workbench, Session& session);

} // namespace cw
