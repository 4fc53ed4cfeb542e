#include "ui/difficulties/chart_actions.h"

#include "core/edit/chart_editing.h"
#include "core/edit/linking.h"
#include "core/edit/sound_difference.h"
#include "ui/difficulties/chart_dialogs.h"
#include "ui/difficulties/diff_panel.h"
#include "ui/editing/action_group.h"

namespace cw {

namespace {

/// Whether there is a chart `step` places from the one in view.
std::function<bool()> hasNeighbour(const Workbench& workbench, int step)
{
    return [&workbench, step] {
        return workbench.session()->chartIndex() + step < workbench.session()->project().charts.size();
    };
}

std::function<bool()> hasSeveralCharts(const Workbench& workbench)
{
    return [&workbench] { return workbench.session()->project().charts.size() > 1; };
}

void addListActions(Workbench& workbench)
{
    const auto asking = [&workbench](void (*ask)(Workbench&, Session&)) {
        return [&workbench, ask](Session& session) { ask(workbench, session); };
    };
    const auto moving = [](int step) {
        return [step](Draft& draft) { moveChart(draft, draft.chartIndex, draft.chartIndex + step); };
    };
    const ActionGroup charts{workbench, Menu::Song, 10};
    charts.add({.id = "chart.add", .text = Difficulties::tr("&Add a difficulty…"), .icon = "add"},
               asking(askToAddChart));
    charts.addEdit(
        {.id = "chart.duplicate", .text = Difficulties::tr("&Duplicate the difficulty"), .icon = "duplicate"},
        [](Draft& draft) { duplicateChart(draft, draft.project.chartLabel(draft.chart()) + " copy"); });
    charts.addEdit({.id = "chart.remove",
                    .text = Difficulties::tr("Remove the difficulty"),
                    .icon = "delete",
                    .enabled = hasSeveralCharts(workbench)},
                   [](Draft& draft) { removeChart(draft, draft.chartIndex); });
    charts.add({.id = "chart.rename", .text = Difficulties::tr("&Rename the difficulty…")},
               asking(askToRenameChart));
    charts.addEdit({.id = "chart.moveUp",
                    .text = Difficulties::tr("Move the difficulty up"),
                    .icon = "up",
                    .enabled = hasNeighbour(workbench, -1)},
                   moving(-1));
    charts.addEdit({.id = "chart.moveDown",
                    .text = Difficulties::tr("Move the difficulty down"),
                    .icon = "down",
                    .enabled = hasNeighbour(workbench, 1)},
                   moving(1));

    ActionGroup{workbench, Menu::Song, 11}.add(
        {.id = "chart.layout", .text = Difficulties::tr("Change the la&yout…")}, asking(askForLayout));
    ActionGroup{workbench, Menu::Song, 11}.add(
        {.id = "chart.layoutFile", .text = Difficulties::tr("Add a layout from a file…")},
        [&workbench](Session&) { askForLayoutFile(workbench); });
}

void addComparingActions(Workbench& workbench)
{
    const auto showing = [](int step) {
        return [step](Session& session) { session.showChart(session.chartIndex() + step); };
    };
    const ActionGroup going{workbench, Menu::Song, 12};
    going.add({.id = "chart.previous",
               .text = Difficulties::tr("&Previous difficulty"),
               .keys = "Alt+Left",
               .enabled = hasNeighbour(workbench, -1)},
              showing(-1));
    going.add({.id = "chart.next",
               .text = Difficulties::tr("&Next difficulty"),
               .keys = "Alt+Right",
               .enabled = hasNeighbour(workbench, 1)},
              showing(1));
    going.add({.id = "chart.ghost",
               .text = Difficulties::tr("Show another &ghosted or side by side"),
               .icon = "eye",
               .enabled = hasSeveralCharts(workbench)},
              [](Session& session) {
                  const Chart* compared = session.comparedChart();
                  const std::size_t neighbour = session.chartIndex() == 0 ? 1 : session.chartIndex() - 1;
                  cycleComparison(session, compared ? compared->id : session.project().charts[neighbour].id);
              });

    const ActionGroup links{workbench, Menu::Song, 13};
    links.add({.id = "chart.link",
               .text = Difficulties::tr("&Linked to the song"),
               .checked = [&workbench] { return workbench.session()->chart().linked; }},
              [&workbench](Session& session) { toggleLink(workbench, session.chartIndex()); });
    links.add({.id = "chart.diff", .text = Difficulties::tr("&Compare sounds")},
              [&workbench](Session&) { workbench.showPanel("diff"); });
    links.add({.id = "chart.diffFile", .text = Difficulties::tr("Compare sounds with a &file…")},
              [&workbench](Session&) { static_cast<DiffPanel*>(workbench.showPanel("diff"))->askForFile(); });
}

} // namespace

void addChartActions(Workbench& workbench)
{
    addListActions(workbench);
    addComparingActions(workbench);
}

void toggleLink(Workbench& workbench, std::size_t index)
{
    Session& session = *workbench.session();
    const Project project = session.project();
    const Chart& chart = project.charts.at(index);
    if (chart.linked) {
        session.edit(Difficulties::tr("Unlink"), [&](Draft& draft) { unlinkChart(draft, index); });
        return;
    }
    const auto partner = linkPartner(project, index);
    if (!partner || canLink(project, project.charts[*partner], project, chart) ||
        (agreesToLink(workbench, index, *partner) && session.project() == project))
        session.edit(Difficulties::tr("Link"), [&](Draft& draft) { linkChart(draft, index); });
}

void cycleComparison(Session& session, ChartId chart)
{
    const std::optional<Comparison> now = session.comparison();
    if (!now || now->chart != chart)
        session.setComparison(Comparison{chart, Comparison::Style::Ghosted});
    else if (now->style == Comparison::Style::Ghosted)
        session.setComparison(Comparison{chart, Comparison::Style::SideBySide});
    else
        session.setComparison({});
}

} // namespace cw
