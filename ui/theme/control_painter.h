#pragma once

#include <QPainter>
#include <QStyleOption>

namespace cw {

/// Draws the parts of one control, in the state that its option gives.
class ControlPainter {
public:
    ControlPainter(QPainter& painter, const QStyleOption& option) : m_painter(painter), m_option(option) {}

    [[nodiscard]] bool has(QStyle::StateFlag flag) const { return m_option.state.testFlag(flag); }

    /// A colour of 0 leaves the edge or the inside out.
    void box(const QRect& rect, QRgb edge, QRgb inside, qreal radius = 3) const;
    void line(Qt::Edge edge, QRgb colour, int thickness = 1) const;
    void chevron(const QRect& rect, Qt::ArrowType direction, bool isEnabled = true) const;

    void button() const;
    void toolButton() const;
    void field() const;
    void checkBox() const;
    void radioButton() const;
    void tab() const;
    void thumb(const QRect& rect) const;
    void slider(const QRect& handle) const;
    void separator() const;

private:
    [[nodiscard]] bool isHovered() const
    {
        return has(QStyle::State_MouseOver) && has(QStyle::State_Enabled);
    }
    [[nodiscard]] QRgb markColour() const;
    void indicator(qreal radius) const;
    void stroke(QPointF origin, const QPolygonF& points, QRgb colour, qreal width) const;

    QPainter& m_painter;
    const QStyleOption& m_option;
};

} // namespace cw
