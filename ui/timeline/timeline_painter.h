#pragma once

#include "ui/session/workbench.h"
#include "ui/timeline/field_painter.h"
#include "ui/timeline/frame_profile.h"
#include "ui/timeline/note_painter.h"

namespace cw {

/// Paints a frame, layer by layer, and keeps what it cost.
class TimelinePainter {
public:
    void paint(QPainter& painter, const QRegion& region, const Workbench& workbench, const Geometry& geometry,
               const Preview& preview);
    [[nodiscard]] const FrameProfile& lastFrame() const { return m_profile; }

private:
    void paintLayers(const Scene& scene, const std::vector<TimelineStrip*>& strips, const Preview& preview);

    Sprites m_sprites;
    FieldPainter m_field;
    NotePainter m_notes;
    FrameProfile m_profile;
};

} // namespace cw
