#include "ui/timeline/mark_painter.h"

#include "ui/theme/colours.h"

namespace cw {

namespace {

/// A line across the field, with an arrow head in the ruler.
void paintMarkLine(const Scene& scene, int y, QRgb colour, int thickness)
{
    const QRect field = scene.geometry.field();
    const int ruler = scene.geometry.columns().front().right();
    scene.canvas.fill({ruler, y, field.width() - ruler, thickness}, colour);
    for (int step = 0; step < 5; ++step)
        scene.canvas.fill({ruler - 1 - step, y - step, 1, 2 * step + thickness}, colour);
}

} // namespace

void paintTimeRange(const Scene& scene)
{
    const auto range = scene.session.timeRange();
    if (!range)
        return;
    const QRect band(QPoint(0, scene.y(range->end)),
                     QPoint(scene.geometry.field().right(), scene.y(range->begin)));
    scene.canvas.fill(band, blend(colours().field, colours().accent, 0.14));
}

void paintMarks(const Scene& scene)
{
    const std::vector<Bookmark>& bookmarks = *scene.chart().bookmarks;
    const Range range = scene.geometry.rangeOf(scene.geometry.field());
    for (auto mark = std::ranges::lower_bound(bookmarks, range.begin, {}, &Bookmark::position);
         mark != bookmarks.end() && mark->position < range.end; ++mark) {
        const int y = scene.y(mark->position);
        paintMarkLine(scene, y, colours().bookmark, 1);
        if (mark->name.empty())
            continue;
        const QString name = QString::fromStdString(mark->name);
        const QSize size(std::min(static_cast<int>(name.size()) * 10 + 10, 160), 14);
        // Beside the ruler, where there are no notes, and above any event on the same line.
        scene.canvas.copy({scene.geometry.columns().front().right() + 1,
                           y - size.height() - scene.geometry.noteHeight() / 2},
                          scene.sprites.labelled(name, {colours().bookmark, size}));
    }
    paintMarkLine(scene, scene.y(scene.session.cursor()), colours().accent, 1);
}

void paintPlayhead(const Scene& scene)
{
    if (const auto playhead = scene.session.playhead())
        paintMarkLine(scene, scene.geometry.axis().y(*playhead), colours().playhead, 2);
}

} // namespace cw
