#pragma once

#include "ui/session/workbench.h"

#include <QCoreApplication>

namespace cw {

/// What `tr` translates in this folder.
struct Difficulties {
    Q_DECLARE_TR_FUNCTIONS(Difficulties)
};

void addChartActions(Workbench& workbench);

/// Unlinks a chart, or links it once the user has seen what that would change.
void toggleLink(Workbench& workbench, std::size_t index);
/// Shows a chart ghosted, then side by side, then not at all.
void cycleComparison(Session& session, ChartId chart);

} // namespace cw
