#include "ui/timeline/geometry.h"

#include "core/model/input_limits.h"

#include <algorithm>

namespace cw {

namespace {

constexpr int rulerWidth = 46;
constexpr int backgroundWidth = 46;
constexpr int groupGap = 5;
constexpr int spareBackgroundColumns = 8;
constexpr int spareRuledColumns = 2;

int keyWidth(const Layout& layout, int index)
{
    const int usual = layout.laneCount() <= 10 ? 52 : layout.laneCount() <= 18 ? 42 : 26;
    return layout.lanes[index].role == LaneRole::Scratch ? usual + 8 : usual;
}

/// Lays columns out from left to right.
struct ColumnRow {
    std::vector<Column>& columns;
    int left = 0;

    void add(Column::Kind kind, int index, int width)
    {
        columns.push_back({kind, index, left, width});
        left += width;
    }
    void addEvents(EventKinds wanted, std::initializer_list<EventKind> kinds)
    {
        for (const EventKind kind : kinds) {
            if (wanted[static_cast<int>(kind)])
                add(Column::Kind::Event, static_cast<int>(kind), kind == EventKind::Tempo ? 46 : 36);
        }
    }
    void addKeys(Column::Kind kind, const Layout& layout, int percent)
    {
        for (int index = 0; index < layout.laneCount(); ++index) {
            if (index == 0 || layout.lanes[index].player != layout.lanes[index - 1].player)
                left += groupGap;
            add(kind, index, keyWidth(layout, index) * percent / 100);
        }
    }
};

} // namespace

std::optional<Lane> Column::lane() const
{
    if (kind == Kind::Key)
        return Lane::key(index);
    return kind == Kind::Background ? std::optional(Lane::background(index)) : std::nullopt;
}

Geometry::Geometry(const Chart& chart, const View& view, QSize size, const ExtraColumns& extras)
    : m_axis{view.bottom, view.pixelsPerMeasure / countsPerMeasure, size.height()},
      m_field(0, headerHeight, size.width(), size.height() - headerHeight),
      m_noteHeight(std::clamp(static_cast<int>(view.pixelsPerMeasure / 16), 3, 13))
{
    ColumnRow row{m_all};
    row.add(Column::Kind::Ruler, 0, rulerWidth);
    row.addEvents(extras.events, {EventKind::Scroll, EventKind::Spacing, EventKind::Tempo, EventKind::Stop});
    for (int index = 0; index < std::ssize(extras.stripWidths); ++index) {
        if (extras.stripWidths[index] > 0)
            row.add(Column::Kind::Strip, index, extras.stripWidths[index]);
    }
    m_firstKey = m_all.size();
    row.addKeys(Column::Kind::Key, *chart.layout, 100);
    // The keys stay put while the background scrolls, where there is room for both.
    m_pinned = row.left + 3 * backgroundWidth <= size.width() ? m_all.size() : 1;
    if (extras.compared)
        row.addKeys(Column::Kind::ComparedKey, *extras.compared, 66);
    row.left += groupGap;
    row.addEvents(extras.events, {EventKind::BaseImage, EventKind::LayerImage, EventKind::SecondLayerImage,
                                  EventKind::MissImage});
    m_firstBackground = m_all.size();
    const int wanted = std::max(chart.notes.backgroundColumns() + spareBackgroundColumns,
                                (size.width() - row.left) / backgroundWidth + 1);
    for (int index = 0; index < std::min(wanted, limits::backgroundColumns); ++index)
        row.add(Column::Kind::Background, index, backgroundWidth);
    scrollColumns(view.firstColumn);

    const int ruledColumns =
        std::max(chart.notes.backgroundColumns() + spareRuledColumns, spareBackgroundColumns);
    const auto unruled = std::ranges::partition_point(m_columns, [&](const Column& column) {
        return column.kind != Column::Kind::Background || column.index < ruledColumns;
    });
    m_ruled = {0, 0, unruled == m_columns.end() ? size.width() : unruled->left, size.height()};
}

void Geometry::scrollColumns(int firstColumn)
{
    const auto scrolling = m_all.begin() + static_cast<std::ptrdiff_t>(m_pinned);
    const int overflow = m_all.back().left - m_field.width();
    const auto last = std::ranges::lower_bound(scrolling, m_all.end() - 1, scrolling->left + overflow + 1, {},
                                               &Column::left);
    m_lastFirstColumn = static_cast<int>(last - scrolling);
    m_firstColumn = std::clamp(firstColumn, 0, m_lastFirstColumn);
    m_columns.assign(m_all.begin(), scrolling);
    const int shift = scrolling[m_firstColumn].left - scrolling->left;
    for (auto column = scrolling + m_firstColumn;
         column != m_all.end() && column->left - shift < m_field.width(); ++column)
        m_columns.push_back({column->kind, column->index, column->left - shift, column->width});
}

int Geometry::firstColumnShowing(Lane lane) const
{
    const std::size_t target = (lane.isKey() ? m_firstKey : m_firstBackground) + lane.index();
    if (target < m_pinned || target >= m_all.size())
        return m_firstColumn;
    std::size_t first = std::min(m_pinned + m_firstColumn, target);
    while (first < target &&
           m_all[target].right() - m_all[first].left + m_all[m_pinned].left > m_field.width())
        ++first;
    return static_cast<int>(first - m_pinned);
}

const Column* Geometry::columnAt(int x) const
{
    const auto found = std::ranges::upper_bound(m_columns, x, {}, &Column::right);
    return found != m_columns.end() && found->left <= x ? &*found : nullptr;
}

const Column* Geometry::find(Column::Kind kind, int index) const
{
    const auto found = std::ranges::find_if(
        m_columns, [&](const Column& column) { return column.kind == kind && column.index == index; });
    return found == m_columns.end() ? nullptr : &*found;
}

const Column* Geometry::find(EventKind kind) const
{
    return find(Column::Kind::Event, static_cast<int>(kind));
}

Lane Geometry::nearestLane(int x) const
{
    Lane nearest = Lane::key(0);
    int least = std::numeric_limits<int>::max();
    for (const Column& column : m_columns) {
        const int distance = std::max({column.left - x, x - column.right() + 1, 0});
        if (column.lane() && distance < least) {
            nearest = *column.lane();
            least = distance;
        }
    }
    return nearest;
}

Range Geometry::rangeOf(const QRect& area) const
{
    const int margin = m_noteHeight / 2 + 2;
    return {Position::floorOf(m_axis.counts(area.bottom() + margin)),
            Position::floorOf(m_axis.counts(area.top() - margin) + 1)};
}

QRect Geometry::extent(const Column& column, const Note& note) const
{
    const QRect whole = box(column, note.position) | box(column, note.end());
    return whole & m_field.adjusted(0, -m_noteHeight, column.width, m_noteHeight);
}

} // namespace cw
