#pragma once

#include "ui/session/session.h"
#include "ui/session/timeline_strip.h"

#include <bitset>

namespace cw {

struct Column {
    enum class Kind : std::uint8_t { Ruler, Event, Strip, Key, ComparedKey, Background };

    Kind kind = Kind::Ruler;
    int index = 0; ///< The event kind, strip, lane or background column.
    int left = 0;
    int width = 0;

    [[nodiscard]] int right() const { return left + width; }
    /// The chart's own lane, if the column is one.
    [[nodiscard]] std::optional<Lane> lane() const;
    [[nodiscard]] EventKind eventKind() const { return static_cast<EventKind>(index); }
    bool operator==(const Column&) const = default;
};

using EventKinds = std::bitset<8>;

/// The columns that are wanted beside the chart's own lanes.
struct ExtraColumns {
    EventKinds events;
    std::vector<int> stripWidths;
    const Layout* compared = nullptr;
};

/// Where everything in the timeline is, for painting and hit-testing alike.
class Geometry {
public:
    static constexpr int headerHeight = 22;
    /// Of a measure's number, which stands on its bar line.
    static constexpr int rulerLabelHeight = 13;

    Geometry(const Chart& chart, const View& view, QSize size, const ExtraColumns& extras);

    [[nodiscard]] const TimeAxis& axis() const { return m_axis; }
    /// The area under the header.
    [[nodiscard]] QRect field() const { return m_field; }
    /// The part of the timeline, header included, that has a grid and moves as the view scrolls. The
    /// background columns to its right hold nothing, anywhere in the chart.
    [[nodiscard]] QRect ruled() const { return m_ruled; }
    [[nodiscard]] bool isRuled(const Column& column) const { return column.left < m_ruled.width(); }
    /// Those on screen, left to right.
    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    [[nodiscard]] int lastFirstColumn() const { return m_lastFirstColumn; }
    /// The nearest `View::firstColumn` that shows the lane.
    [[nodiscard]] int firstColumnShowing(Lane lane) const;

    /// These are null for what is not on screen.
    [[nodiscard]] const Column* columnAt(int x) const;
    [[nodiscard]] const Column* find(Column::Kind kind, int index) const;
    [[nodiscard]] const Column* find(Lane lane) const
    {
        std::size_t index = (lane.isKey() ? m_firstKey : m_firstBackground) + lane.index();
        if (index >= m_pinned) {
            if (index < m_pinned + m_firstColumn)
                return nullptr;
            index -= m_firstColumn;
        }
        return index < m_columns.size() ? &m_columns[index] : nullptr;
    }
    [[nodiscard]] const Column* find(EventKind kind) const;
    /// The lane whose column is nearest to `x`.
    [[nodiscard]] Lane nearestLane(int x) const;

    /// The positions of the notes that can touch these rows.
    [[nodiscard]] Range rangeOf(const QRect& area) const;
    [[nodiscard]] int noteHeight() const { return m_noteHeight; }
    /// The box of a tap, a hold's end or an event.
    [[nodiscard]] QRect box(const Column& column, Position position) const
    {
        return {column.left + 1, m_axis.y(position) - m_noteHeight / 2, column.width - 1, m_noteHeight};
    }
    /// From head to tail, cut to just outside the field.
    [[nodiscard]] QRect extent(const Column& column, const Note& note) const;

private:
    void scrollColumns(int firstColumn);

    TimeAxis m_axis;
    QRect m_field;
    QRect m_ruled;
    int m_noteHeight = 0;
    std::vector<Column> m_all; ///< As if nothing were scrolled.
    std::vector<Column> m_columns;
    std::size_t m_pinned = 0; ///< How many columns never scroll.
    int m_firstColumn = 0;
    int m_lastFirstColumn = 0;
    std::size_t m_firstKey = 0;
    std::size_t m_firstBackground = 0;
};

} // namespace cw
