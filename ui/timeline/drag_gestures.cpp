#include "ui/timeline/drag_gestures.h"

#include "core/model/event_range.h"
#include "ui/timeline/selections.h"

namespace cw {

namespace {

bool isSelected(const Selection& selection, const Pointer& pointer)
{
    return pointer.note ? selection.notes.contains(*pointer.note)
                        : std::ranges::find(selection.events, *pointer.event) != selection.events.end();
}

} // namespace

DragGesture::DragGesture(Session& session, const Tools& tools, const Pointer& start)
    : Gesture(session, tools, start),
      m_wasSelected(isSelected(session.selection(), start)),
      m_isKeySounded(isKeySounded(session.project(), session.chart()))
{
    if (!m_wasSelected)
        session.select(start.hasControl() ? united(session.selection(), start.items()) : start.items());
    if (const auto& note = start.note) {
        session.audition(*note);
        if (note->isHold() && start.counts < (note->position.toDouble() + note->end().toDouble()) / 2)
            m_end = HoldEnd::Head;
    }
}

int DragGesture::columnsCrossed(const Pointer& pointer) const
{
    const auto number = [&](Lane lane) {
        return lane.index() + (lane.isKey() ? 0 : chart().layout->laneCount());
    };
    return m_start.note ? number(pointer.nearestLane) - number(m_start.note->lane) : 0;
}

DragGesture::Mode DragGesture::modeFor(const Pointer& pointer, const Geometry& geometry) const
{
    const bool mayResize = m_start.note && m_start.note->isPlayable();
    if (mayResize && m_start.hasShift())
        return hasLeftRow(pointer, geometry) ? Mode::Resize : Mode::Click;
    if (columnsCrossed(pointer) != 0)
        return Mode::Move;
    if (!hasLeftRow(pointer, geometry))
        return Mode::Click;
    return mayResize && m_tools.tool == Tool::Write && !m_start.hasControl() ? Mode::Resize : Mode::Move;
}

void DragGesture::move(const Pointer& pointer, const Geometry& geometry)
{
    const int columns = columnsCrossed(pointer);
    // A drag towards another lane often drifts up or down first.
    if (m_mode == Mode::Click || (columns != 0 && !m_start.hasShift()))
        m_mode = modeFor(pointer, geometry);
    if (m_mode == Mode::Resize) {
        const Note& note = *m_start.note;
        if (!note.isHold())
            m_end = pointer.counts < m_start.counts ? HoldEnd::Head : HoldEnd::Tail;
        m_move = {dragDistance(m_end == HoldEnd::Head ? note.position : note.end(), pointer, geometry)};
        if (m_end == HoldEnd::Head && (m_tools.lockTime || (m_isKeySounded && !m_start.hasShift())))
            m_move = {};
    } else if (m_mode == Mode::Move) {
        // Once a sound has changed lanes, no slip of the hand may change when it plays. A copy is meant to.
        m_keepsTime |= columns != 0 && m_isKeySounded && !m_start.hasControl();
        const Position anchor = m_start.note ? m_start.note->position : m_start.event->position;
        const Position time =
            m_keepsTime || m_tools.lockTime ? Position() : dragDistance(anchor, pointer, geometry);
        m_move = clampedMove(chart(), m_session.selection(), {time, columns});
    }
}

void DragGesture::finish()
{
    if (m_mode == Mode::Click && m_wasSelected)
        m_session.select(m_start.hasControl() ? toggled(m_session.selection(), m_start.items())
                                              : m_start.items());
    if (m_move == Move())
        return;
    if (m_mode == Mode::Resize)
        m_session.edit(Gesture::tr("Resize"),
                       [&](Draft& draft) { resizeSelection(draft, m_end, m_move.time); });
    else if (m_start.hasControl())
        m_session.edit(Gesture::tr("Duplicate"), [&](Draft& draft) { duplicateSelection(draft, m_move); });
    else
        m_session.edit(Gesture::tr("Move"), [&](Draft& draft) { moveSelection(draft, m_move); });
}

Preview DragGesture::preview(const Geometry& geometry) const
{
    Preview preview;
    if (m_move == Move())
        return preview;
    const Range shown = geometry.rangeOf(geometry.field());
    const Range source{shown.begin - m_move.time, shown.end - m_move.time};
    const Selection& selection = m_session.selection();
    if (m_mode == Mode::Resize) {
        const Range either{std::min(shown.begin, source.begin), std::max(shown.end, source.end)};
        for (const Note& note : selection.notes.overlapping(either)) {
            if (note.isPlayable())
                preview.notes.push_back(resizedNote(note, m_end, m_move.time));
        }
        return preview;
    }
    for (const Note& note : selection.notes.overlapping(source))
        preview.notes.push_back(movedNote(chart(), note, m_move));
    for (Event event : eventsWithin(selection.events, source)) {
        event.position = event.position + m_move.time;
        preview.events.push_back(event);
    }
    return preview;
}

} // namespace cw
