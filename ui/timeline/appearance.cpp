#include "ui/timeline/appearance.h"

#include "core/model/event_range.h"

namespace cw {

namespace {

/// Beyond this many changes, one whole frame is quicker than its pieces.
constexpr int mostBands = 24;

class Rows {
public:
    Rows(const Geometry& geometry, QRect area) : m_geometry(geometry), m_area(area) {}

    void addRows(int top, int bottom)
    {
        if (++m_bands <= mostBands)
            m_region += m_area & QRect(0, top, m_area.width(), bottom + 1 - top);
    }
    /// With room for a box and its outline, or for the arrow head of a line.
    void addCounts(double from, double to)
    {
        const int margin = m_geometry.noteHeight() / 2 + 5;
        addRows(m_geometry.axis().y(to) - margin, m_geometry.axis().y(from) + margin);
    }
    void add(const Note& note) { addCounts(note.position.toDouble(), note.end().toDouble()); }
    void add(const Preview& preview)
    {
        for (const std::vector<Note>* notes : {&preview.notes, &preview.erased}) {
            for (const Note& note : *notes)
                add(note);
        }
        if (preview.taken)
            add(*preview.taken);
        for (const Event& event : preview.events)
            addCounts(event.position.toDouble(), event.position.toDouble());
        if (!preview.box.isNull())
            addRows(preview.box.top(), preview.box.bottom());
    }
    void addDifference(const NoteList& one, const NoteList& other)
    {
        if (one.begin() == other.begin())
            return;
        const Range range = m_geometry.rangeOf(m_geometry.field());
        std::vector<Note> different;
        std::ranges::set_symmetric_difference(one.overlapping(range), other.overlapping(range),
                                              std::back_inserter(different), std::less());
        for (const Note& note : different)
            add(note);
    }

    [[nodiscard]] QRegion region() const
    {
        // Where one box stands for all that it touches, a note decides which of those above it are drawn.
        const bool boxesMerge = m_geometry.noteHeight() < Sprites::leastLabelHeight;
        return m_bands > (boxesMerge ? 0 : mostBands) ? m_area : m_region;
    }

private:
    const Geometry& m_geometry;
    QRect m_area;
    QRegion m_region;
    int m_bands = 0;
};

QRect wholeOf(const Geometry& geometry)
{
    return geometry.field().adjusted(0, -Geometry::headerHeight, 0, 0);
}

Chart withoutNotes(Chart chart)
{
    chart.notes = {};
    return chart;
}

std::vector<Event> visibleEvents(const std::vector<Event>& events, const Geometry& geometry)
{
    const std::span<const Event> visible = eventsWithin(events, geometry.rangeOf(geometry.field()));
    return {visible.begin(), visible.end()};
}

} // namespace

Appearance::Appearance(const Session& session, const Tools& tools, Geometry geometry, Preview preview)
    : m_geometry(std::move(geometry)),
      m_backdrop{.view = session.view(),
                 .tools = tools,
                 .ruled = m_geometry.ruled(),
                 .timeRange = session.timeRange(),
                 .comparison = session.comparison(),
                 .selectedEvents = visibleEvents(session.selection().events, m_geometry),
                 .song = session.project().song,
                 .sounds = session.project().sounds,
                 .chart = withoutNotes(session.chart())},
      m_notes{session.chart().notes, session.selection().notes},
      m_preview(std::move(preview)),
      m_lines{session.cursor().toDouble(), session.playhead()}
{
    if (const Chart* compared = session.comparedChart()) {
        m_backdrop.compared = withoutNotes(*compared);
        m_notes.back() = compared->notes;
    }
}

QRect Appearance::drawnArea() const
{
    const auto isBeyondGrid = [&](const Note& note) {
        const Column* column = m_geometry.find(note.lane);
        return column && !m_geometry.isRuled(*column);
    };
    if (m_backdrop.tools.showProfiler || m_preview.box.right() > m_geometry.ruled().right() ||
        std::ranges::any_of(m_preview.notes, isBeyondGrid))
        return wholeOf(m_geometry);
    return m_geometry.ruled().adjusted(0, 0, 1, 0); // A fractional scale rounds the edge.
}

QRegion Appearance::changedSince(const Appearance& before) const
{
    if (m_geometry.field() != before.m_geometry.field() ||
        m_geometry.columns() != before.m_geometry.columns())
        return wholeOf(m_geometry);
    const QRect drawn = drawnArea() | before.drawnArea();
    if (m_backdrop.tools.showProfiler || m_backdrop != before.m_backdrop)
        return drawn;
    Rows rows(m_geometry, drawn);
    for (std::size_t list = 0; list < m_notes.size(); ++list)
        rows.addDifference(before.m_notes[list], m_notes[list]);
    if (m_preview != before.m_preview) {
        rows.add(before.m_preview);
        rows.add(m_preview);
    }
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        for (const std::optional<double> counts : {before.m_lines[line], m_lines[line]}) {
            if (counts && before.m_lines[line] != m_lines[line])
                rows.addCounts(*counts, *counts);
        }
    }
    return rows.region();
}

} // namespace cw
