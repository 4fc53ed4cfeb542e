#include "tests/bench/action_trial.h"
#include "tests/bench/bench.h"
#include "ui/session/workbench.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QSettings>

#include <algorithm>
#include <map>

namespace cw::bench {

namespace {

using Waits = std::map<QString, Took>;

void reportRanked(const Run& run, const QString& prefix, const Waits& waits, std::size_t most,
                  const QString& unit = "ms")
{
    std::vector<std::pair<QString, Took>> ranked(waits.begin(), waits.end());
    std::ranges::sort(ranked, std::greater(), [](const auto& each) { return each.second.wall; });
    ranked.resize(std::min(ranked.size(), most));
    for (const auto& [name, took] : ranked)
        run.report(prefix + ' ' + name, took, unit);
}

/// *large* is ten times *usual*, so nothing should grow by much more than that.
void reportGrowth(const Run& run, const Waits& waits)
{
    static Waits onUsual;
    if (run.name() == "usual")
        onUsual = waits;
    if (run.name() != "large")
        return;
    Waits growth;
    for (const auto& [name, took] : waits) {
        if (const auto before = onUsual.find(name); before != onUsual.end())
            growth[name] = {took.wall / before->second.wall, took.cpu / before->second.cpu};
    }
    reportRanked(run, "growth", growth, 15, "times");
}

QStringList idsToTime(Run& run)
{
    QStringList ids;
    for (const ActionTable::Entry& entry : run.window().workbench().actions().entries()) {
        const auto begins = [&](const QString& start) { return entry.spec.id.startsWith(start); };
        if (run.actions().isEmpty() || std::ranges::any_of(run.actions(), begins))
            ids += entry.spec.id;
    }
    return ids;
}

} // namespace

CW_BENCH(actions, EachWorkload)
{
    // The desktop's own dialogs cannot be answered from here.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ActionTrial trial(run);
    Waits waits;
    Waits holds;
    QStringList disabled;
    for (const QString& id : idsToTime(run)) {
        for (const auto& [extent, word] :
             {std::pair(Extent::OneMeasure, " few"), std::pair(Extent::WholeChart, " all")}) {
            const std::optional<ActionTimes> times = trial.time(id, extent);
            if (!times)
                continue;
            waits[id + word] = times->wait;
            if (times->undo)
                waits[id + word + " undo"] = *times->undo;
            holds[id].raiseTo(times->hold);
        }
        if (!holds.contains(id))
            disabled += id;
    }
    reportRanked(run, "wait", waits, waits.size());
    reportRanked(run, "hold", holds, 15);
    reportGrowth(run, waits);
    if (!disabled.isEmpty())
        qWarning("Disabled for %s, and so not timed: %s", qPrintable(run.name()),
                 qPrintable(disabled.join(' ')));
    // Closing the window has stored its arrangement.
    run.closeWindow();
    QSettings().clear();
}

} // namespace cw::bench
