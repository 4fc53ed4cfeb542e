#include "tests/bench/action_trial.h"

#include "core/audio/encode.h"
#include "core/edit/header_editing.h"
#include "core/edit/selecting.h"
#include "core/io/files.h"
#include "tests/bench/dialog_answerer.h"
#include "tests/bench/driving.h"
#include "tests/bench/drum_stem.h"
#include "ui/panels/common/live_panel.h"
#include "ui/playback/player.h"
#include "ui/window/main_window.h"

#include <QRegularExpression>

#include <array>

namespace cw::bench {

using namespace std::chrono_literals;

namespace {

struct Preparation {
    const char* ids; ///< A regular expression.
    const char* steps;
};

/// The actions that give others something to do.
constexpr std::array preparations{
    Preparation{"edit.undo", "notes.later"},
    Preparation{"edit.redo", "notes.later edit.undo"},
    Preparation{"edit.paste.*", "edit.copy"},
    Preparation{"notes.normal", "notes.invisible"},
    Preparation{"notes.resnap", "grid.coarser"},
    Preparation{"bookmark.(remove|next|previous|list)", "bookmark.set"},
    Preparation{"branches.remove", "branches.add"},
    Preparation{"chart.(remove|moveUp|previous|ghost|diff)", "chart.duplicate"},
    Preparation{"chart.(moveDown|next)", "chart.duplicate chart.previous"},
    Preparation{"chart.link", "chart.duplicate chart.link"},
    Preparation{"stem.(close|offset|slice.*|clickSlices)", "stem.fromNote"},
    Preparation{"play.stop", "play.fromHere"},
    Preparation{"play.hearEverything", "play.muteSounds"},
    Preparation{"view.(next|previous)Tab", "file.demo"},
};

/// Their forms change only the song in memory.
constexpr auto acceptedIds =
    "(edit|select|notes|bookmark|chart|branches)\\..*|time.(measureLength|.*Measures)|"
    "stem.offset|file.new";

bool idMatches(const QString& id, const char* pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern))).match(id).hasMatch();
}

/// The action that sets one would also save the song.
void setPassphrase(Session& session, const char* passphrase)
{
    SessionFile file = session.file();
    if (std::exchange(file.passphrase, passphrase) != passphrase)
        session.setFile(std::move(file));
}

void giveMusic(Session& session, const std::filesystem::path& file)
{
    writeFile(file, encodeSound(drumStem(), SoundFormat::Wav));
    session.edit("Music", [&](Draft& draft) { setSongField(draft, Field::Music, toUtf8(file)); });
}

} // namespace

ActionTrial::ActionTrial(Run& run)
    : m_run(run),
      m_workbench(run.window().workbench()),
      m_tools(m_workbench.tools()),
      m_playback(m_workbench.findChild<Player*>()->settings()),
      m_arrangement(run.window().saveState()),
      m_pixelsPerMeasure(m_workbench.session()->view().pixelsPerMeasure),
      m_session(m_workbench.session())
{
    m_workbench.setCloseGuard({});
    for (const ActionTable::Entry& entry : m_workbench.actions().entries())
        m_checked[entry.spec.id] = entry.action->isChecked();
}

std::optional<ActionTimes> ActionTrial::time(const QString& id, Extent extent)
{
    mark(extent);
    setPassphrase(*m_session, id == "file.removePassphrase" ? "a passphrase" : "");
    if (id == "time.findTempo")
        giveMusic(*m_session, m_run.scratch() / "music.wav");
    const QAction& action = *m_workbench.actions().find(id);
    for (const auto& [ids, steps] : preparations) {
        if (!idMatches(id, ids))
            continue;
        for (const QString& step : QString(steps).split(' '))
            trigger(step);
        runEventsUntil([&] { return action.isEnabled(); }, 200ms);
    }
    m_run.flush();

    std::optional<ActionTimes> times;
    if (action.isEnabled()) {
        const std::uint64_t revision = m_session->document().revision();
        HoldWatch watch;
        times = {trigger(id)};
        if (m_workbench.session() == m_session && m_session->document().revision() > revision) {
            if (const LivePanel& checks = problemsPanel(m_run.window()); extent == Extent::WholeChart)
                runEventsUntil([&] { return checks.isUpToDate(); }, 400ms);
            times->undo = trigger("edit.undo");
        }
        times->hold = watch.longest();
    }
    restoreSession();
    restoreWindow();
    return times;
}

void ActionTrial::mark(Extent extent)
{
    const Chart& chart = m_session->chart();
    const Measures& measures = chart.timing.measures();
    const Position middle = chart.notes.empty()
                                ? Position()
                                : std::next(chart.notes.begin(), std::ssize(chart.notes) / 2)->position;
    const Range measure = measures.range(measures.at(middle));
    const Range range = extent == Extent::OneMeasure ? measure : Range{{}, chart.reach() + Position(1)};
    const NoteList::Run notes = chart.notes.startingIn(range);
    m_session->select(extent == Extent::OneMeasure ? Selection{NoteList({notes.begin(), notes.end()})}
                                                   : everythingIn(chart));
    m_session->setTimeRange(range);
    m_session->setCursor(measure.begin);
    m_session->setView(
        {measure.begin.toDouble() - countsPerBeat, m_pixelsPerMeasure, 0, m_session->view().height});
}

Took ActionTrial::trigger(const QString& id)
{
    QAction* action = m_workbench.actions().find(id);
    if (!action)
        throw Error("no-action", "there is no action " + id.toStdString());
    using enum DialogAnswerer::Answer;
    const DialogAnswerer answerer(m_run.window(), idMatches(id, acceptedIds) ? AcceptFirst : Cancel);
    const Took start = clockNow();
    action->trigger();
    if (!runEventsUntil([&] { return !answerer.isAwaiting(); }, 60s))
        throw Error("no-answer", id.toStdString() + " left a window open");
    m_run.flush();
    return answerer.cancelledAt().value_or(clockNow()) - start;
}

void ActionTrial::restoreSession()
{
    Player& player = *m_workbench.findChild<Player*>();
    player.stop();
    player.setSettings(m_playback);
    player.setBalance({});
    while (m_workbench.sessions().size() > 1)
        m_workbench.closeSession(*m_workbench.sessions().back());
    if (m_workbench.sessions().empty())
        m_session = &m_run.openSession();
    while (m_session->document().canUndo())
        m_session->undo();
    m_session->showChart(0);
    m_session->setComparison({});
    m_workbench.actions().find("stem.close")->trigger();
}

void ActionTrial::restoreWindow()
{
    MainWindow& window = m_run.window();
    window.show();
    m_workbench.setTools(m_tools);
    if (window.saveState() != m_arrangement)
        window.restoreState(m_arrangement);
    // Those to check come first, since one of a group unchecks the others.
    for (const bool wanted : {true, false}) {
        for (const auto& [id, checked] : m_checked) {
            if (checked == wanted && m_workbench.actions().find(id)->isChecked() != wanted)
                trigger(id);
        }
    }
    m_workbench.focusTimeline();
    m_run.flush();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace cw::bench
