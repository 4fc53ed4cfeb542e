#include "ui/timeline/timeline_painter.h"

#include "ui/timeline/event_painter.h"
#include "ui/timeline/mark_painter.h"

namespace cw {

namespace {

void paintStrips(const Scene& scene, const std::vector<TimelineStrip*>& strips)
{
    // What a strip draws for a time just outside the area may be rounded into it.
    const QRect rows = scene.area.adjusted(0, -2, 0, 2) & scene.geometry.field();
    for (const Column& column : scene.geometry.columns()) {
        const QRect rect(column.left + 1, rows.top(), column.width - 1, rows.height());
        if (column.kind != Column::Kind::Strip || !rect.intersects(scene.area))
            continue;
        scene.canvas.lend(rect, [&](QPainter& painter) {
            strips[column.index]->paint(painter, rect, scene.geometry.axis(), scene.session);
        });
    }
}

/// The bounds of each run of rows that the region touches.
std::vector<QRect> bandsOf(const QRegion& region)
{
    std::vector<QRect> bands;
    for (const QRect& rect : region) {
        if (!bands.empty() && rect.top() <= bands.back().bottom() + 1)
            bands.back() |= rect;
        else
            bands.push_back(rect);
    }
    return bands;
}

} // namespace

void TimelinePainter::paint(QPainter& painter, const QRegion& region, const Workbench& workbench,
                            const Geometry& geometry, const Preview& preview)
{
    m_profile = {};
    m_profile.notesInChart = workbench.session()->chart().notes.size();
    Canvas canvas(painter);
    m_sprites.beginFrame(canvas.pixelRatio());
    for (const QRect& band : bandsOf(region))
        paintLayers({canvas, geometry, *workbench.session(), workbench.tools(), m_sprites, band,
                     geometry.rangeOf(band)},
                    workbench.strips(), preview);
    if (workbench.tools().showProfiler)
        canvas.lend(geometry.field(), [&](QPainter& lent) { m_profile.paint(lent, geometry.field()); });
}

void TimelinePainter::paintLayers(const Scene& scene, const std::vector<TimelineStrip*>& strips,
                                  const Preview& preview)
{
    using enum FrameProfile::Phase;
    scene.canvas.clipTo(scene.clip());
    m_field.paintColumns(scene);
    scene.canvas.clipTo(scene.clip() & scene.geometry.ruled());
    FieldPainter::paintBeforeStart(scene);
    paintTimeRange(scene);
    m_profile.finish(Columns);
    m_profile.measuresDrawn += FieldPainter::paintGrid(scene);
    m_profile.finish(Grid);
    paintStrips(scene, strips);
    m_profile.finish(Strips);
    paintMarks(scene);
    paintEvents(scene);
    m_profile.finish(Events);
    m_profile.notesDrawn += m_notes.paintNotes(scene);
    m_profile.finish(Notes);
    paintPlayhead(scene);
    scene.canvas.clipTo(scene.clip());
    m_notes.paintPreview(scene, preview);
    FieldPainter::paintHeader(scene, strips);
    m_profile.finish(Overlay);
}

} // namespace cw
