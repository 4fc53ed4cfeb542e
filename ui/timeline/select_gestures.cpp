#include "ui/timeline/select_gestures.h"

#include "core/edit/selecting.h"
#include "ui/timeline/selections.h"

namespace cw {

namespace {

Selection itemsInBox(const Chart& chart, const Geometry& geometry, const Pointer& from, const Pointer& to)
{
    const auto [left, right] = std::minmax({from.point.x(), to.point.x()});
    const auto isInside = [least = left, most = right](const Column* column) {
        return column && column->left <= most && column->right() > least;
    };
    const double margin = geometry.noteHeight() / 2.0 / geometry.axis().pixelsPerCount;
    const Range range{Position::floorOf(std::min(from.counts, to.counts) - margin),
                      Position::floorOf(std::max(from.counts, to.counts) + margin)};
    std::vector<Note> notes = chart.notes.overlapping(range);
    std::erase_if(notes, [&](const Note& note) { return !isInside(geometry.find(note.lane)); });
    Selection items{.notes = NoteList(std::move(notes))};
    std::ranges::copy_if(chart.timing.eventsIn(range), std::back_inserter(items.events),
                         [&](const Event& event) { return isInside(geometry.find(event.kind)); });
    return items;
}

} // namespace

BoxGesture::BoxGesture(Session& session, const Tools& tools, const Pointer& start)
    : Gesture(session, tools, start),
      m_before(start.hasControl() || start.hasShift() ? session.selection() : Selection())
{
    session.select(m_before);
}

void BoxGesture::move(const Pointer& pointer, const Geometry& geometry)
{
    if (!m_corner && !hasLeftRow(pointer, geometry) && pointer.column == m_start.column)
        return;
    m_corner = pointer;
    const Selection inside = itemsInBox(chart(), geometry, m_start, pointer);
    m_session.select(m_start.hasControl() ? toggled(m_before, inside) : united(m_before, inside));
}

void BoxGesture::finish()
{
    if (!m_corner)
        m_session.setCursor(m_start.snapped);
}

Preview BoxGesture::preview(const Geometry& geometry) const
{
    if (!m_corner)
        return {};
    const QRect box = QRect::span({m_start.point.x(), geometry.axis().y(m_start.counts)},
                                  {m_corner->point.x(), geometry.axis().y(m_corner->counts)});
    return {.box = box & geometry.field().adjusted(-1, -1, 1, 1)};
}

TimeRangeGesture::TimeRangeGesture(Session& session, const Tools& tools, const Pointer& start)
    : Gesture(session, tools, start), m_anchor(start.hasShift() ? session.cursor() : start.snapped)
{
    // What a range selected goes with it, while notes picked by hand outlast a move of the cursor.
    if (session.timeRange())
        session.select({});
    session.setCursor(m_anchor);
    session.setTimeRange(Range{std::min(m_anchor, start.snapped), std::max(m_anchor, start.snapped)});
}

void TimeRangeGesture::move(const Pointer& pointer, const Geometry& geometry)
{
    const Position other = hasLeftRow(pointer, geometry) ? pointer.snapped : m_start.snapped;
    m_session.setTimeRange(Range{std::min(m_anchor, other), std::max(m_anchor, other)});
}

void TimeRangeGesture::finish()
{
    const auto range = m_session.timeRange();
    if (!range)
        return;
    m_session.setCursor(range->begin);
    m_session.select(everythingIn(chart(), *range));
}

} // namespace cw
