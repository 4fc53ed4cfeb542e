#pragma once

#include "ui/session/workbench.h"

// Each asks about the chart in view, and then edits.

namespace cw {

void askToAddChart(Workbench& workbench, Session& session);
void askToRenameChart(Workbench& workbench, Session& session);
void askForLayout(Workbench& workbench, Session& session);
void askForLayoutFile(Workbench& workbench);

/// Lists how the chart at `index` differs from the song of `partner`, and returns whether to link it anyway.
[[nodiscard]] bool agreesToLink(Workbench& workbench, std::size_t index, std::size_t partner);

} // namespace cw
