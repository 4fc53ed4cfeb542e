#include "ui/difficulties/install.h"

#include "ui/difficulties/chart_actions.h"
#include "ui/difficulties/chart_list.h"
#include "ui/difficulties/diff_panel.h"

namespace cw {

void installDifficulties(Workbench& workbench)
{
    addChartActions(workbench);
    workbench.addPanel({.id = "difficulties",
                        .title = Difficulties::tr("Difficulties"),
                        .place = PanelPlace::UpperLeft,
                        .create = [&workbench] { return new ChartList(workbench); }});
    workbench.addPanel({.id = "diff",
                        .title = Difficulties::tr("Sound differences"),
                        .place = PanelPlace::Bottom,
                        .openAtFirst = false,
                        .create = [&workbench] { return new DiffPanel(workbench); }});
}

} // namespace cw
