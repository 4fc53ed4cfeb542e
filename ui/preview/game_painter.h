#pragma once

#include "core/gameplay/judge.h"
#include "core/gameplay/scroll_map.h"
#include "ui/preview/field_geometry.h"
#include "ui/theme/canvas.h"

#include <bitset>

namespace cw {

using LaneSet = std::bitset<256>;

/// One moment of a chart.
struct GameScene {
    const Chart& chart;
    double counts = 0;
    double speed = 1;             ///< At 1 the field shows two measures.
    const Judge* judge = nullptr; ///< During a play-test.
    LaneSet lit;
};

/// Draws a chart as a game does. Whatever stands still is drawn once, into an image.
class GamePainter {
public:
    void paint(QPainter& painter, QSize size, const GameScene& scene);
    /// The picture behind the field; it may be null.
    void setBackdrop(QImage image);
    [[nodiscard]] const FieldGeometry& geometry() const { return m_geometry; }

private:
    void prepare(qreal pixelRatio, QSize size, const Chart& chart);
    void paintKey(QPainter& painter, int lane, bool isLit) const;
    void paintStage(QPainter& painter, QSize size) const;
    void paintLight(Canvas& canvas, int lane);
    void paintNote(Canvas& canvas, const Note& note, int headY, int tailY, bool isLost) const;
    void paintMoving(Canvas& canvas, const GameScene& scene) const;

    Timing m_timing;
    ScrollMap m_scroll;
    Shared<Layout> m_layout;
    FieldGeometry m_geometry;
    QImage m_backdrop;
    QImage m_stage;
    std::vector<QImage> m_lights; ///< By lane: its beam and its lit key, made when first needed.
};

} // namespace cw
