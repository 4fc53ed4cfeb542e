#include "ui/timeline/timeline_painter.h"

#include "ui/timeline/event_painter.h"
#include "ui/timeline/mark_painter.h"

#include <QPainter>

namespace cw {

namespace {

void paintStrips(const Scene& scene, const std::vector<TimelineStrip*>& strips)
{
    const QRect field = scene.geometry.field();
    for (const Column& column : scene.geometry.columns()) {
        const QRect rect(column.left + 1, field.top(), column.width - 1, field.height());
        if (column.kind != Column::Kind::Strip || !rect.intersects(scene.area))
            continue;
        scene.painter.save();
        scene.painter.setClipRect(rect);
        strips[column.index]->paint(scene.painter, rect, scene.geometry.axis(), scene.session);
        scene.painter.restore();
    }
}

} // namespace

void TimelinePainter::paint(QPainter& painter, const QRect& area, const Workbench& workbench,
                            const Geometry& geometry, const Preview& preview)
{
    using enum FrameProfile::Phase;
    m_profile = {};
    m_sprites.beginFrame(painter.device()->devicePixelRatio());
    const Scene scene{painter,   geometry, *workbench.session(),  workbench.tools(),
                      m_sprites, area,     geometry.rangeOf(area)};
    m_field.paintColumns(scene);
    paintTimeRange(scene);
    m_profile.finish(Columns);
    m_profile.measuresDrawn = FieldPainter::paintGrid(scene);
    m_profile.finish(Grid);
    paintStrips(scene, workbench.strips());
    m_profile.finish(Strips);
    paintMarks(scene);
    paintEvents(scene);
    m_profile.finish(Events);
    m_profile.notesDrawn = m_notes.paintNotes(scene);
    m_profile.notesInChart = scene.chart().notes.size();
    m_profile.finish(Notes);
    m_notes.paintPreview(scene, preview);
    paintPlayhead(scene);
    FieldPainter::paintHeader(scene, workbench.strips());
    m_profile.finish(Overlay);
    if (scene.tools.showProfiler)
        m_profile.paint(painter, geometry.field());
}

} // namespace cw
