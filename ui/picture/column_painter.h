#pragma once

#include "ui/picture/columns.h"
#include "ui/theme/colours.h"

#include <QPainter>

namespace cw::picture {

/// Sets the painter's font to a size in pixels, and its pen to a colour.
void setText(QPainter& painter, int pixels, QRgb colour, QFont::Weight weight = QFont::Normal);

/// Draws columns of one chart: measure numbers, the lanes, and tempo changes and stops to their right.
class ColumnPainter {
public:
    ColumnPainter(const Chart& chart, const Colours& colours);

    [[nodiscard]] double width() const;
    /// With the painter's origin at the left of the column's foot.
    void paint(QPainter& painter, const Column& column) const;

private:
    struct LaneBox {
        double left = 0;
        double width = 0;
        QRgb colour = 0;
    };

    void paintLanes(QPainter& painter, const Column& column) const;
    void paintMeasures(QPainter& painter, const Column& column) const;
    void paintTiming(QPainter& painter, const Column& column) const;
    void paintNotes(QPainter& painter, const Column& column) const;
    void paintLine(QPainter& painter, double y, QRgb colour, double overhang = 0) const;

    const Chart& m_chart;
    const Colours& m_colours;
    std::vector<LaneBox> m_lanes;
    double m_right = 0; ///< Of the last lane.
};

} // namespace cw::picture
