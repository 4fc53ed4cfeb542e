#include "ui/difficulties/install.h"

#include "ui/difficulties/chart_actions.h"
#include "ui/difficulties/chart_list.h"
#include "ui/difficulties/diff_panel.h"

namespace cw {

namespace {

/// An edit must not change charts that are out of sight without a word.
void announceLinkedChanges(Workbench& workbench)
{
    QObject::connect(&workbench, &Workbench::sessionAdded, [&workbench](Session* session) {
        auto announce = [&workbench, session, last = session->project(), newest = std::uint64_t()]() mutable {
            const Project before = std::exchange(last, session->project());
            if (session->document().revision() <= newest)
                return;
            newest = session->document().revision();
            const auto changed = std::ranges::count_if(last.charts, [&](const Chart& chart) {
                const auto index = before.indexOf(chart.id);
                return chart.linked && chart.id != session->chart().id && index &&
                       (before.charts[*index].notes.begin() != chart.notes.begin() ||
                        before.charts[*index].timing != chart.timing);
            });
            if (changed > 0)
                workbench.showMessage(
                    Difficulties::tr("The song changed. Linked difficulties that followed: %1").arg(changed));
        };
        QObject::connect(session, &Session::projectChanged, std::move(announce));
    });
}

} // namespace

void installDifficulties(Workbench& workbench)
{
    announceLinkedChanges(workbench);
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
