#include "ui/timeline/write_gestures.h"

#include "core/edit/note_editing.h"
#include "core/edit/sound_editing.h"
#include "ui/timeline/selections.h"

namespace cw {

namespace {

Note noteToPlace(const Session& session, const Pointer& pointer)
{
    Note note{.position = pointer.snapped, .lane = pointer.nearestLane, .sound = session.currentSound()};
    if (note.lane.isKey() && pointer.hasControl())
        note.kind = pointer.hasShift() ? NoteKind::Mine : NoteKind::Invisible;
    if (note.kind == NoteKind::Mine) {
        note.sound = noSound;
        note.setDamage(defaultMineDamage);
    }
    return note;
}

/// Adds `note` to the preview with the sound that it will have.
void addGhost(Preview& preview, Note note, const Chart& chart, const Tools& tools)
{
    if (tools.takeBackgroundSound && note.isPlayable()) {
        preview.taken = backgroundNoteToTake(chart, note.position, note.sound);
        if (preview.taken)
            note.sound = preview.taken->sound;
    }
    preview.notes.push_back(note);
}

} // namespace

Preview hoverPreview(const Session& session, const Tools& tools, const Pointer& pointer)
{
    Preview preview;
    if (tools.tool == Tool::Write && pointer.lane() && !pointer.note)
        addGhost(preview, noteToPlace(session, pointer), session.chart(), tools);
    return preview;
}

WriteGesture::WriteGesture(Session& session, const Tools& tools, const Pointer& start)
    : Gesture(session, tools, start),
      m_first(noteToPlace(session, start)),
      m_paintsRun(start.hasShift() && m_first.kind != NoteKind::Mine),
      m_notes{{m_first.position, m_first}},
      m_runEnd(m_first.position)
{
    if (m_first.kind != NoteKind::Mine)
        session.audition(hoverPreview(session, tools, start).notes.front());
}

void WriteGesture::move(const Pointer& pointer, const Geometry& geometry)
{
    if (m_paintsRun) {
        paintRunTo(pointer);
    } else if (isMissedGrab(pointer)) {
        m_notes.clear();
    } else if (!m_first.isPlayable()) {
        m_notes = {{m_first.position, m_first}};
    } else {
        const Position other = hasLeftRow(pointer, geometry) ? pointer.snapped : m_first.position;
        Note hold = m_first;
        hold.position = std::min(m_first.position, other);
        hold.length = std::max(m_first.position, other) - hold.position;
        m_notes = {{hold.position, hold}};
    }
}

bool WriteGesture::isMissedGrab(const Pointer& pointer) const
{
    const Lane lane = pointer.nearestLane;
    // A hand that draws a hold may stray into the next lane.
    const int allowed = m_first.isPlayable() ? 1 : 0;
    return lane.isKey() != m_first.lane.isKey() || std::abs(lane.index() - m_first.lane.index()) > allowed;
}

void WriteGesture::paintRunTo(const Pointer& pointer)
{
    const Measures& measures = chart().timing.measures();
    const Position target = m_tools.grid.nearest(measures, pointer.counts);
    Note note = m_first;
    if (pointer.nearestLane.isKey() == note.lane.isKey())
        note.lane = pointer.nearestLane;
    while (m_runEnd != target) {
        m_runEnd = m_runEnd < target ? m_tools.grid.after(measures, m_runEnd)
                                     : m_tools.grid.before(measures, m_runEnd);
        note.position = m_runEnd;
        m_notes[m_runEnd] = note;
    }
    if (const auto last = m_notes.find(m_runEnd); last != m_notes.end())
        last->second.lane = note.lane;
}

void WriteGesture::finish()
{
    const Placing placing =
        m_tools.takeBackgroundSound ? Placing::TakeBackgroundSound : Placing::KeepOwnSound;
    SoundId sound = m_session.currentSound();
    const bool changed = m_session.edit(
        m_notes.size() == 1 ? Gesture::tr("Place note") : Gesture::tr("Paint notes"), [&](Draft& draft) {
            draft.selection = {};
            for (auto [position, note] : m_notes) {
                if (note.kind != NoteKind::Mine)
                    note.sound = sound;
                if (placeNote(draft, note, placing).sound == sound && m_tools.advanceSound)
                    sound = neighbouringSound(draft.project, sound, 1);
            }
        });
    if (changed)
        m_session.setCurrentSound(sound);
}

Preview WriteGesture::preview(const Geometry& /*geometry*/) const
{
    Preview preview;
    for (const auto& [position, note] : m_notes)
        addGhost(preview, note, chart(), m_tools);
    return preview;
}

EraseGesture::EraseGesture(Session& session, const Tools& tools, const Pointer& start)
    : Gesture(session, tools, start), m_items(start.items()), m_last(start)
{
}

void EraseGesture::move(const Pointer& pointer, const Geometry& geometry)
{
    // A quick mouse reports few places, so the way between them counts too.
    constexpr int stepPixels = 2;
    const QPointF from(m_last.point.x(),
                       std::clamp(geometry.axis().y(m_last.counts), 0, geometry.field().bottom()));
    const QPointF way = pointer.point - from;
    const int steps = qRound(way.manhattanLength()) / stepPixels + 1;
    for (int step = 1; step <= steps; ++step) {
        const Pointer passed =
            pointerAt((from + way * step / steps).toPoint(), pointer.modifiers, geometry, m_session, m_tools);
        // A sweep over the keys must not stray into the background, where it would remove music.
        if (m_start.column && passed.isIn(m_start.column->kind) && (passed.note || passed.event))
            m_items = united(m_items, passed.items());
    }
    m_last = pointer;
}

void EraseGesture::finish()
{
    if (m_items.empty())
        m_session.select({});
    else
        m_session.edit(Gesture::tr("Remove"),
                       [&](Draft& draft) { eraseItems(draft, m_items, Erasing::KeepSound); });
}

Preview EraseGesture::preview(const Geometry& /*geometry*/) const
{
    return {.erased = m_items.notes.toVector()};
}

} // namespace cw
