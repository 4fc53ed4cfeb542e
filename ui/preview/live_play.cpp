#include "ui/preview/live_play.h"

#include "core/edit/note_editing.h"
#include "core/gameplay/recording.h"
#include "ui/preview/lane_keys.h"

#include <QApplication>
#include <QKeyEvent>

namespace cw {

namespace {

/// Time to get the hands to the keys, and to see the last judgement.
constexpr double leadSeconds = 1.5;

} // namespace

LivePlay::LivePlay(Workbench& workbench, Player& player)
    : QObject(&workbench), m_workbench(workbench), m_player(player)
{
    connect(&workbench, &Workbench::playheadChanged, this, &LivePlay::followClock);
    connect(&player, &Player::playingChanged, this, [this] {
        if (!m_player.isPlaying())
            stop();
    });
    connect(&workbench, &Workbench::sessionChanged, this, [this] {
        stop();
        m_judge.reset();
        emit changed();
    });
    // The judge holds the chart as it was.
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        if (m_mode == Mode::Test)
            stop();
    });
}

void LivePlay::start(Mode mode)
{
    stop();
    m_workbench.commitTyping();
    m_session = m_workbench.session();
    const Chart& chart = m_session->chart();
    if (std::ranges::all_of(chart.layout->lanes, [](const LaneInfo& lane) { return lane.keys.empty(); }))
        throw Error("layout-without-keys", tr("This layout names no keys to play it with.").toStdString());
    m_from = m_session->here();
    m_viewBefore = m_session->view();
    const double speed = m_player.settings().speed;
    m_seconds = chart.timing.seconds(m_from) - leadSeconds * speed;
    m_judge.reset();
    if (mode == Mode::Test)
        m_judge.emplace(chart, m_from, speed);
    m_player.play(m_seconds, {.keyNotesSilent = mode == Mode::Test, .endless = true});
    m_mode = mode;
    m_workbench.focusTimeline(); // In a text field, an input method would take the keys first.
    QCoreApplication::instance()->installEventFilter(this);
    m_workbench.showMessage(mode == Mode::Test ? tr("Play-test. Esc returns.")
                                               : tr("Recording: tap the layout's keys. Esc ends it."));
    emit changed();
}

void LivePlay::stop()
{
    if (m_mode == Mode::Off)
        return;
    const std::map<int, HeldLane> held = std::exchange(m_held, {});
    if (m_mode == Mode::Record && m_session) {
        for (const auto& [lane, state] : held)
            lift(lane, state.since, m_seconds);
    }
    const Mode ended = std::exchange(m_mode, Mode::Off);
    QCoreApplication::instance()->removeEventFilter(this);
    m_player.stop();
    std::vector<Note> recorded = std::exchange(m_recorded, {});
    if (m_session && ended == Mode::Test) {
        m_session->setView(m_viewBefore);
    } else if (m_session) {
        std::erase_if(recorded, [&](const Note& note) { return !m_session->chart().notes.contains(note); });
        m_session->select({NoteList(recorded)});
    }
    m_workbench.showMessage(
        ended == Mode::Test ? QString() : tr("Notes recorded, and now selected: %1").arg(recorded.size()));
    emit changed();
}

LaneSet LivePlay::keysDown() const
{
    LaneSet down;
    for (const auto& [lane, state] : m_held)
        down.set(lane);
    return down;
}

void LivePlay::sound(const std::vector<Note>& notes)
{
    for (const Note& note : notes)
        m_player.hit(note.sound, note.volume);
}

void LivePlay::readClock()
{
    const double now = m_player.seconds().value_or(m_seconds);
    // A recording can loop, and from then on no part of it is a lead-in.
    if (now < m_seconds - judgementWindows.front())
        m_from = {};
    m_seconds = now;
}

void LivePlay::followClock()
{
    if (m_mode == Mode::Off || !m_session)
        return;
    readClock();
    if (m_mode != Mode::Test)
        return;
    sound(m_judge->advance(m_seconds));
    const Chart& chart = m_session->chart();
    if (m_judge->isFinished() &&
        m_seconds > chart.timing.seconds(std::max(m_from, chart.notes.reach())) + leadSeconds)
        QMetaObject::invokeMethod(this, &LivePlay::stop,
                                  Qt::QueuedConnection); // Not from inside the player's own signal.
}

void LivePlay::lift(int lane, double downSeconds, double upSeconds)
{
    if (m_mode == Mode::Test) {
        sound(m_judge->release(lane, upSeconds));
        return;
    }
    const Tools& tools = m_workbench.tools();
    const Timing timing = m_session->chart().timing;
    Note note =
        recordedNote(timing, tools.snapGrid(), lane, downSeconds, upSeconds, m_player.settings().speed);
    // Taps during the lead-in only find the beat.
    if (downSeconds < timing.seconds(m_from) - judgementWindows.back() || note.position < m_from ||
        lane >= m_session->chart().layout->laneCount())
        return;
    note.sound = m_session->currentSound();
    const Placing placing = tools.takeBackgroundSound ? Placing::TakeBackgroundSound : Placing::KeepOwnSound;
    if (m_session->edit(tr("Record note"), [&](Draft& draft) { note = placeNote(draft, note, placing); }))
        m_recorded.push_back(note);
}

void LivePlay::handleKey(const QKeyEvent& event)
{
    const std::string key = keyName(event);
    const std::optional<int> lane = laneOfKey(*m_session->chart().layout, key);
    if (!lane)
        return;
    readClock();
    if (event.type() == QEvent::KeyPress) {
        m_held.try_emplace(*lane, HeldLane{.since = m_seconds}).first->second.keys.insert(key);
        if (m_mode == Mode::Test)
            sound(m_judge->press(*lane, m_seconds));
    } else if (const auto held = m_held.find(*lane); held != m_held.end()) {
        held->second.keys.erase(key);
        if (held->second.keys.empty())
            lift(*lane, m_held.extract(held).mapped().since, m_seconds);
    }
    emit changed();
}

bool LivePlay::eventFilter(QObject* target, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && target == m_workbench.window())
        stop();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    event->accept();
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (type == QEvent::ShortcutOverride || key.isAutoRepeat())
        return true;
    if (key.key() == Qt::Key_Escape && type == QEvent::KeyPress)
        stop();
    else if (m_session)
        handleKey(key);
    return true;
}

} // namespace cw
