#include "ui/midi/pitch_roll.h"

#include "core/model/general_midi.h"
#include "ui/midi/piano_keyboard.h"
#include "ui/theme/colours.h"

#include <QMouseEvent>

namespace cw {

namespace {

constexpr int rulerHeight = 16;
constexpr int fewestRows = 13;
constexpr int leastLabelHeight = 9;
constexpr int mostMeasuresDrawn = 400;

/// `base` with `notes` added, each once.
NoteList including(const NoteList& base, std::vector<Note> notes)
{
    std::erase_if(notes, [&](const Note& note) { return base.contains(note); });
    return base.changed({.added = std::move(notes)});
}

void usePixelSize(QPainter& painter, int pixels)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    painter.setFont(font);
}

} // namespace

std::vector<Track> tracksOf(const SoundTable& sounds)
{
    std::vector<Track> tracks;
    std::map<std::string_view, std::size_t> indices;
    for (const Sound& sound : sounds) {
        const MidiVoice* voice = sound.voice();
        if (!voice)
            continue;
        const auto [index, isNew] = indices.try_emplace(sound.group, tracks.size());
        Track& track = isNew ? tracks.emplace_back(Track{sound.group}) : tracks[index->second];
        track.lowest = std::min<int>(track.lowest, voice->pitch);
        track.highest = std::max<int>(track.highest, voice->pitch);
        track.longestSeconds = std::max(track.longestSeconds, voice->durationSeconds);
        track.isDrums &= voice->channel == MidiVoice::drumChannel;
    }
    return tracks;
}

PitchRoll::PitchRoll(Workbench& workbench) : m_workbench(workbench)
{
    setAccessibleName(tr("Pitch view"));
    setStatusTip(tr("Click or drag: select notes · Click a key: select its pitch · Ctrl+wheel: zoom"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    onThemeChange(*this, [this] { m_rows = {}; });
    for (const auto signal :
         {&Workbench::selectionChanged, &Workbench::viewChanged, &Workbench::playheadChanged})
        connect(&workbench, signal, this, qOverload<>(&QWidget::update));
    connect(&workbench, &Workbench::projectChanged, this, [this] { m_box.reset(); });
}

void PitchRoll::setTrack(Track track)
{
    const int spare = std::max(0, fewestRows - (track.highest - track.lowest + 1));
    track.lowest = std::clamp(track.lowest - spare / 2, 0, 128 - fewestRows);
    track.highest = std::max(track.highest, track.lowest + fewestRows - 1);
    if (std::exchange(m_track, track) != track) {
        m_rows = {};
        update();
    }
}

int PitchRoll::gutter() const
{
    return m_track.isDrums ? 104 : 40;
}

int PitchRoll::xOf(double counts) const
{
    return gutter() +
           qRound(std::clamp((counts - m_workbench.session()->view().bottom) * m_pixelsPerCount, -1e6, 1e6));
}

double PitchRoll::countsAt(int x) const
{
    return m_workbench.session()->view().bottom + (x - gutter()) / m_pixelsPerCount;
}

QRect PitchRoll::rowOf(int pitch) const
{
    const auto top = [&](int row) {
        return rulerHeight + row * (height() - rulerHeight) / (m_track.highest - m_track.lowest + 1);
    };
    const int row = m_track.highest - pitch;
    return {0, top(row), width(), std::max(1, top(row + 1) - top(row))};
}

QRect PitchRoll::noteRect(const Note& note) const
{
    const Session& session = *m_workbench.session();
    const MidiVoice& voice = *session.project().sound(note.sound).voice();
    const TempoMap& tempo = session.chart().timing.tempoMap();
    const int left = xOf(note.position.toDouble());
    const int right = xOf(tempo.countsAt(tempo.seconds(note.position) + voice.durationSeconds));
    const QRect row = rowOf(voice.pitch);
    return {left, row.top(), std::max(5, right - left - 1), std::max(2, row.height() - 1)};
}

std::vector<Note> PitchRoll::notesTouching(const QRect& area) const
{
    const Session& session = *m_workbench.session();
    const TempoMap& tempo = session.chart().timing.tempoMap();
    const double earliest =
        tempo.seconds(Position::floorOf(countsAt(area.left() - 6))) - m_track.longestSeconds;
    const Range range{Position::floorOf(tempo.countsAt(earliest)),
                      Position::floorOf(countsAt(area.right() + 2) + 1)};
    std::vector<Note> notes;
    for (const Note& note : session.chart().notes.startingIn(range)) {
        const Sound& sound = session.project().sound(note.sound);
        if (note.sounds() && sound.voice() && sound.group == m_track.group && noteRect(note).intersects(area))
            notes.push_back(note);
    }
    return notes;
}

QRect PitchRoll::boxRect() const
{
    return QRect::span({xOf(m_box->counts), m_box->y}, m_box->pointer);
}

void PitchRoll::paintRows(QPainter& painter) const
{
    usePixelSize(painter, 9);
    // A piano looks the same in every theme.
    const Colours& piano = coloursOf(Theme::Dark);
    const QRgb whiteKey = blend(piano.window, piano.text, 0.85);
    const QRgb darkRow = colours().theme == Theme::Dark ? colours().field : colours().window;
    for (int pitch = m_track.lowest; pitch <= m_track.highest; ++pitch) {
        const QRect row = rowOf(pitch);
        const QRect key(0, row.top(), gutter() - 1, row.height() - 1);
        const bool isDark = isBlackKey(pitch);
        painter.fillRect(row, QColor(isDark ? darkRow : colours().base));
        painter.fillRect(key, QColor(m_track.isDrums ? colours().window : isDark ? piano.window : whiteKey));
        if (pitch % 12 == 0)
            painter.fillRect(gutter(), row.bottom(), width(), 1, QColor(colours().snapLine));
    }
    painter.setPen(QColor(m_track.isDrums ? colours().text : piano.field));
    for (int pitch = m_track.lowest; pitch <= m_track.highest; ++pitch) {
        const QRect row = rowOf(pitch);
        const bool isNamed =
            row.height() >= leastLabelHeight ? m_track.isDrums || !isBlackKey(pitch) : pitch % 12 == 0;
        const std::string name = m_track.isDrums ? std::string(drumName(pitch)) : pitchName(pitch);
        if (isNamed)
            painter.drawText(QRect(0, row.top(), gutter() - 5, row.height() - 1),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             QString::fromStdString(name));
    }
}

void PitchRoll::paintMeasures(Canvas& canvas, const Measures& measures) const
{
    const int first = measures.at(Position::floorOf(countsAt(gutter())));
    for (int measure = first; measure < first + mostMeasuresDrawn; ++measure) {
        const Range range = measures.range(measure);
        const int x = xOf(range.begin.toDouble());
        if (x > width())
            break;
        canvas.fill({x, 0, 1, height()}, blend(colours().beatLine, colours().barLine, 0.4));
        if (xOf(range.end.toDouble()) - x > 28)
            canvas.lend(rect(), [&](QPainter& painter) {
                painter.setPen(QColor(colours().dimText));
                painter.drawText(x + 4, rulerHeight - 4, QString::number(measure));
            });
        const auto passed = static_cast<std::int64_t>(
            std::max(0.0, countsAt(gutter()) - range.begin.toDouble()) / countsPerBeat);
        for (Position beat = range.begin + Position((passed + 1) * countsPerBeat);
             beat < range.end && xOf(beat.toDouble()) < width(); beat = beat + Position(countsPerBeat))
            canvas.fill({xOf(beat.toDouble()), rulerHeight, 1, height()}, colours().snapLine);
    }
}

void PitchRoll::paintNotes(QPainter& painter, const Session& session) const
{
    const Layout& layout = *session.chart().layout;
    for (const Note& note : notesTouching(rect().adjusted(gutter(), 0, 0, 0))) {
        const QRect place = noteRect(note);
        const bool isKey = note.lane.isKey() && note.lane.index() < layout.laneCount();
        const QRgb colour =
            session.selection().notes.contains(note) ? colours().selection
            : isKey                                  ? colours().lane(layout.lanes[note.lane.index()].role)
                                                     : blend(colours().field,
                                                             colours().adapted(soundColour(session.project().sound(note.sound))), 0.55);
        painter.fillRect(place, QColor(colour));
        if (isKey && place.height() >= leastLabelHeight - 1 && place.width() >= 9) {
            painter.setPen(labelColourOn(colour));
            painter.drawText(place.left() + 2, place.center().y() + 4,
                             QString::fromStdString(layout.lanes[note.lane.index()].name));
        }
    }
}

void PitchRoll::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rows.size() != size() * devicePixelRatioF())
        m_rows = paintedImage(size(), devicePixelRatioF(), colours().base,
                              [this](QPainter& rows) { paintRows(rows); });
    QPainter painter(this);
    usePixelSize(painter, 10);
    Canvas canvas(painter);
    canvas.copy({}, m_rows);
    const Session* session = m_workbench.session();
    if (!session)
        return;
    canvas.clipTo(rect().adjusted(gutter(), 0, 0, 0));
    paintMeasures(canvas, session->chart().timing.measures());
    canvas.lend(rect(), [&](QPainter& lent) { paintNotes(lent, *session); });
    if (const std::optional<double> playhead = session->playhead())
        canvas.fill({xOf(*playhead), 0, 1, height()}, colours().playhead);
    if (m_box)
        canvas.outline(boxRect() & rect().adjusted(-1, -1, 1, 1), colours().accent, 1);
}

/// Every note of the pitch, in the time range if there is one.
void PitchRoll::selectRow(int y, const NoteList& kept)
{
    Session& session = *m_workbench.session();
    std::vector<Note> notes;
    for (const Note& note :
         session.chart().notes.startingIn(session.timeRange().value_or(Range::everything()))) {
        const Sound& sound = session.project().sound(note.sound);
        if (note.sounds() && sound.voice() && sound.group == m_track.group &&
            rowOf(sound.voice()->pitch).contains(0, y))
            notes.push_back(note);
    }
    if (!notes.empty())
        session.audition(notes.front());
    session.select({including(kept, std::move(notes))});
}

void PitchRoll::mousePressEvent(QMouseEvent* event)
{
    Session* session = m_workbench.session();
    if (!session || event->button() != Qt::LeftButton)
        return;
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const NoteList kept = adds ? session->selection().notes : NoteList();
    if (event->pos().x() < gutter()) {
        selectRow(event->pos().y(), kept);
        return;
    }
    const std::vector<Note> under = notesTouching({event->pos(), QSize(1, 1)});
    if (under.empty()) {
        m_box = Box{countsAt(event->pos().x()), event->pos().y(), event->pos(), kept};
        session->select({kept});
        return;
    }
    const Note& note = under.back();
    session->select({kept.contains(note) ? kept.changed({.removed = {note}}) : including(kept, {note})});
    session->audition(note);
}

void PitchRoll::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_box)
        return;
    m_box->pointer = event->pos();
    m_workbench.session()->select({including(m_box->kept, notesTouching(boxRect()))});
    update();
}

void PitchRoll::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_box.reset();
    update();
}

void PitchRoll::wheelEvent(QWheelEvent* event)
{
    Session* session = m_workbench.session();
    if (!session)
        return;
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    const int x = qRound(event->position().x());
    const double pointedAt = countsAt(x);
    View view = session->view();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_pixelsPerCount = std::clamp(m_pixelsPerCount * std::pow(1.2, notches), 40.0 / countsPerMeasure,
                                      2000.0 / countsPerMeasure);
        view.bottom += pointedAt - countsAt(x);
    } else {
        view.bottom -= notches * 60 / m_pixelsPerCount;
    }
    session->setView(view);
    update();
}

} // namespace cw
