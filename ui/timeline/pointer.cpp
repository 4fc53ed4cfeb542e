#include "ui/timeline/pointer.h"

namespace cw {

namespace {

/// Of the notes whose extent holds the point: a head before a hold's body, the nearest head, then a selected
/// one.
std::optional<Note> noteAt(const Pointer& pointer, const Geometry& geometry, const Session& session)
{
    std::optional<Note> best;
    std::pair<int, bool> bestRank;
    for (const Note& note :
         session.chart().notes.overlapping(geometry.rangeOf({pointer.point, QSize(1, 1)}))) {
        if (note.lane != pointer.lane())
            continue;
        const QRect extent = geometry.extent(*pointer.column, note);
        if (!extent.adjusted(-1, -1, 0, 1).contains(pointer.point))
            continue;
        const std::pair rank{std::abs(geometry.axis().y(note.position) - pointer.point.y()),
                             !session.selection().notes.contains(note)};
        if (!best || rank <= bestRank) {
            best = note;
            bestRank = rank;
        }
    }
    return best;
}

std::optional<Event> eventAt(const Pointer& pointer, const Geometry& geometry, const Chart& chart)
{
    std::optional<Event> best;
    const auto distance = [&](const Event& event) {
        return std::abs(event.position.toDouble() - pointer.counts);
    };
    for (const Event& event : chart.timing.eventsIn(geometry.rangeOf({pointer.point, QSize(1, 1)}))) {
        if (event.kind == pointer.column->eventKind() && (!best || distance(event) <= distance(*best)))
            best = event;
    }
    return best;
}

/// On a fine grid a note's box covers the lines next to it, which must still take new notes.
bool hidesFreeLine(const Note& note, const Pointer& pointer, const Measures& measures, const Tools& tools)
{
    const bool isAside = pointer.snapped < note.position || pointer.snapped > note.end();
    const Position nearEnd = pointer.snapped < note.position ? note.position : note.end();
    return tools.tool == Tool::Write && tools.snap && isAside &&
           tools.grid.atOrBefore(measures, nearEnd) == nearEnd;
}

/// A measure's number means its bar line, whichever grid line is nearer.
Position rulerPosition(const Pointer& pointer, const Geometry& geometry, const Measures& measures)
{
    const Position barLine = measures.start(measures.at(Position::floorOf(std::max(pointer.counts, 0.0))));
    const bool isOnNumber = geometry.axis().y(barLine) - pointer.point.y() <= Geometry::rulerLabelHeight;
    return isOnNumber ? barLine : pointer.snapped;
}

} // namespace

Selection Pointer::items() const
{
    if (note)
        return {.notes = NoteList({*note})};
    return event ? Selection{.events = {*event}} : Selection();
}

Pointer pointerAt(QPoint point, Qt::KeyboardModifiers modifiers, const Geometry& geometry,
                  const Session& session, const Tools& tools)
{
    const Measures& measures = session.chart().timing.measures();
    Pointer pointer{.point = point,
                    .counts = geometry.axis().counts(point.y()),
                    .nearestLane = geometry.nearestLane(point.x()),
                    .modifiers = modifiers};
    pointer.snapped = tools.snapGrid().nearest(measures, pointer.counts);
    const Column* column = geometry.columnAt(point.x());
    if (!column || point.y() < Geometry::headerHeight)
        return pointer;
    pointer.column = *column;
    if (column->lane())
        pointer.note = noteAt(pointer, geometry, session);
    else if (column->kind == Column::Kind::Event)
        pointer.event = eventAt(pointer, geometry, session.chart());
    else if (column->kind == Column::Kind::Ruler && tools.snap)
        pointer.snapped = rulerPosition(pointer, geometry, measures);
    if (pointer.note && hidesFreeLine(*pointer.note, pointer, measures, tools))
        pointer.note.reset();
    return pointer;
}

} // namespace cw
