#include "ui/timeline/field_painter.h"

#include "ui/theme/colours.h"
#include "ui/timeline/event_painter.h"

#include <QCoreApplication>

namespace cw {

namespace {

constexpr int bandHeight = 4;
constexpr int leastLineGap = 4;
constexpr int rulerLabelHeight = Geometry::rulerLabelHeight;

const LaneInfo* laneOf(const Scene& scene, const Column& column)
{
    if (column.kind == Column::Kind::Key)
        return &scene.chart().layout->lanes[column.index];
    if (column.kind == Column::Kind::ComparedKey)
        return &scene.session.comparedChart()->layout->lanes[column.index];
    return nullptr;
}

QRgb shadeOf(const Scene& scene, const Column& column)
{
    if (column.kind == Column::Kind::Ruler)
        return colours().window;
    if (!scene.geometry.isRuled(column))
        return blend(colours().field, colours().window, 0.55);
    if (column.kind == Column::Kind::Key)
        return blend(colours().field, colours().lane(laneOf(scene, column)->role), 0.06);
    if (column.kind == Column::Kind::Background && column.index / 4 % 2 == 1)
        return blend(colours().field, colours().window, 0.25);
    return colours().field;
}

QString titleOf(const Scene& scene, const Column& column, const std::vector<TimelineStrip*>& strips)
{
    if (const LaneInfo* lane = laneOf(scene, column))
        return QString::fromStdString(lane->name);
    if (column.kind == Column::Kind::Event)
        return eventLaneTitle(column.eventKind());
    if (column.kind == Column::Kind::Strip)
        return strips[column.index]->title();
    if (column.kind == Column::Kind::Background)
        return QCoreApplication::translate("Timeline", "B%1").arg(column.index + 1);
    return {};
}

void paintBand(QPainter& painter, const Scene& scene)
{
    Canvas canvas(painter);
    for (const Column& column : scene.geometry.columns()) {
        canvas.fill({column.left, 0, column.width, bandHeight}, shadeOf(scene, column));
        const QRgb edge = column.kind == Column::Kind::Key
                              ? blend(colours().snapLine, colours().beatLine, 0.6)
                              : colours().window;
        canvas.fill({column.left, 0, 1, bandHeight}, edge);
    }
}

void paintLine(const Scene& scene, int left, int y, QRgb colour)
{
    scene.canvas.fill({left, y, scene.geometry.field().width() - left, 1}, colour);
}

/// The lines of `grid` inside one measure. Those that would stand too close to tell apart are left out.
void paintLines(const Scene& scene, Range measure, Grid grid, QRgb colour)
{
    const TimeAxis& axis = scene.geometry.axis();
    const double step = grid.step().toDouble();
    if (step * axis.pixelsPerCount < leastLineGap)
        return;
    const double start = measure.begin.toDouble();
    const double end = std::min(measure.end, scene.range.end).toDouble() - step / 1000;
    const int left = scene.geometry.columns().front().right();
    auto line = std::max<std::int64_t>(1, std::llround((scene.range.begin.toDouble() - start) / step));
    for (; start + static_cast<double>(line) * step < end; ++line)
        paintLine(scene, left, axis.y(start + static_cast<double>(line) * step), colour);
}

void paintMeasureLabel(const Scene& scene, int measure, int y, int room)
{
    const QSize size(scene.geometry.columns().front().width - 2, rulerLabelHeight);
    const auto paint = [&](int row, const QString& text, QRgb colour) {
        scene.canvas.copy({1, y - row * rulerLabelHeight},
                          scene.sprites.labelled(text, {colour, size, Sprites::Shape::Plain}));
    };
    paint(1, QString::number(measure).rightJustified(3, '0'), colours().text);
    const double factor = scene.chart().timing.measures().factor(measure);
    if (factor != 1 && room > 2 * rulerLabelHeight)
        paint(2, QString::number(factor * 4, 'g', 4) + "/4", colours().warning);
}

} // namespace

void FieldPainter::paintColumns(const Scene& scene)
{
    const qreal ratio = scene.canvas.pixelRatio();
    const QSize size(scene.geometry.field().width() + 1, bandHeight);
    if (m_band.size() != size * ratio || m_bandColumns != scene.geometry.columns() ||
        m_bandLayout != scene.chart().layout || m_bandRuledWidth != scene.geometry.ruled().width()) {
        m_band = paintedImage(size, ratio, colours().border,
                              [&](QPainter& painter) { paintBand(painter, scene); });
        m_bandColumns = scene.geometry.columns();
        m_bandLayout = scene.chart().layout;
        m_bandRuledWidth = scene.geometry.ruled().width();
    }
    const QRect area = scene.clip();
    scene.canvas.copyDown({QPoint(0, area.top()), area.bottomRight()}, m_band);
}

void FieldPainter::paintBeforeStart(const Scene& scene)
{
    const QRect area = scene.clip();
    if (const int start = scene.y(Position()); start < area.bottom())
        scene.canvas.fill({QPoint(0, start), area.bottomRight()}, colours().window);
}

int FieldPainter::paintGrid(const Scene& scene)
{
    const Measures& measures = scene.chart().timing.measures();
    const TimeAxis& axis = scene.geometry.axis();
    int touched = 0;
    // Labels stand above their bar line, so one just under the area still shows.
    int measure = measures.at(Position::floorOf(axis.counts(scene.area.bottom() + 2 * rulerLabelHeight)));
    for (Range span = measures.range(measure); span.begin < scene.range.end; span = measures.range(measure)) {
        ++touched;
        const int y = scene.y(span.begin);
        const int room = y - scene.y(span.end);
        if (scene.tools.snap)
            paintLines(scene, span, scene.tools.grid, colours().snapLine);
        paintLines(scene, span, Grid{4}, colours().beatLine);
        if (room > rulerLabelHeight)
            paintMeasureLabel(scene, measure, y, room);
        paintLine(scene, 0, y, colours().barLine);
        // Gimmick charts put hundreds of measures on one row of pixels.
        measure = std::max(measure + 1, measures.at(Position::floorOf(axis.counts(y - 1))));
    }
    return touched;
}

void FieldPainter::paintHeader(const Scene& scene, const std::vector<TimelineStrip*>& strips)
{
    constexpr int height = Geometry::headerHeight;
    if (scene.clip().top() >= height)
        return;
    scene.canvas.fill({0, 0, scene.geometry.field().width() + 1, height}, colours().window);
    for (const Column& column : scene.geometry.columns()) {
        if (column.left > scene.clip().right())
            break;
        const QRgb colour = column.kind == Column::Kind::Key
                                ? blend(colours().lane(laneOf(scene, column)->role), colours().text, 0.3)
                                : colours().dimText;
        const Sprites::Look look{colour, {column.width, height - 2}, Sprites::Shape::Plain};
        scene.canvas.copy({column.left, 1}, scene.sprites.labelled(titleOf(scene, column, strips), look));
    }
    paintLine(scene, 0, height - 1, colours().border);
}

} // namespace cw
