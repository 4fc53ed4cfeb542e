#pragma once

#include "ui/timeline/scene.h"

#include <QImage>

namespace cw {

/// Paints the columns, the grid, the measure numbers and the header.
class FieldPainter {
public:
    void paintColumns(const Scene& scene);
    static void paintBeforeStart(const Scene& scene);
    /// Returns how many measures it touched.
    static int paintGrid(const Scene& scene);
    static void paintHeader(const Scene& scene, const std::vector<TimelineStrip*>& strips);

private:
    /// A few rows of all the columns, copied down the field.
    QImage m_band;
    std::vector<Column> m_bandColumns;
    Shared<Layout> m_bandLayout;
    int m_bandRuledWidth = 0;
};

} // namespace cw
