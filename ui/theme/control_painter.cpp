#include "ui/theme/control_painter.h"

#include "ui/theme/colours.h"

#include <QTransform>

namespace cw {

void ControlPainter::box(const QRect& rect, QRgb edge, QRgb inside, qreal radius) const
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QColor(edge != 0 ? edge : inside));
    m_painter.setBrush(inside != 0 ? QBrush(QColor(inside)) : QBrush());
    m_painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    m_painter.restore();
}

void ControlPainter::line(Qt::Edge edge, QRgb colour, int thickness) const
{
    QRect rect = m_option.rect;
    if (edge == Qt::BottomEdge)
        rect.setTop(rect.bottom() + 1 - thickness);
    else
        rect.setLeft(rect.right() + 1 - thickness);
    m_painter.fillRect(rect, colour);
}

void ControlPainter::stroke(QPointF origin, const QPolygonF& points, QRgb colour, qreal width) const
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points.translated(origin));
    m_painter.restore();
}

void ControlPainter::chevron(const QRect& rect, Qt::ArrowType direction, bool isEnabled) const
{
    constexpr std::array degreesFromDown{0, 180, 0, 90, 270};
    const QPolygonF down{{-3, -1.5}, {0, 1.5}, {3, -1.5}};
    stroke(QRectF(rect).center(), QTransform().rotate(degreesFromDown.at(direction)).map(down),
           isEnabled && has(QStyle::State_Enabled) ? colours().dimText : colours().border, 1.4);
}

void ControlPainter::button() const
{
    const auto* push = qstyleoption_cast<const QStyleOptionButton*>(&m_option);
    const bool isDefault =
        push && push->features.testFlag(QStyleOptionButton::DefaultButton) && has(QStyle::State_Enabled);
    const QRgb resting = !has(QStyle::State_Enabled) ? colours().window
                         : isDefault                 ? colours().highlight
                                                     : colours().control;
    const double pressure = has(QStyle::State_Sunken) || has(QStyle::State_On) ? 0.16
                            : isHovered()                                      ? 0.07
                                                                               : 0;
    box(m_option.rect,
        blend(colours().border, isDefault ? colours().accent : colours().dimText, isDefault ? 0.5 : 0.12),
        blend(resting, colours().text, pressure));
}

void ControlPainter::toolButton() const
{
    if (has(QStyle::State_On))
        box(m_option.rect, blend(colours().window, colours().accent, 0.5), colours().highlight);
    else if (!has(QStyle::State_AutoRaise))
        button();
    else if (isHovered() || has(QStyle::State_Sunken))
        box(m_option.rect, 0, blend(colours().window, colours().text, has(QStyle::State_Sunken) ? 0.2 : 0.1));
}

void ControlPainter::field() const
{
    box(m_option.rect, colours().border, has(QStyle::State_Enabled) ? colours().base : colours().window);
}

QRgb ControlPainter::markColour() const
{
    return has(QStyle::State_Enabled) ? colours().accent : colours().faintText;
}

void ControlPainter::indicator(qreal radius) const
{
    if (has(QStyle::State_On) || has(QStyle::State_NoChange))
        box(m_option.rect, 0, markColour(), radius);
    else
        box(m_option.rect,
            has(QStyle::State_Enabled) ? blend(colours().faintText, colours().dimText, 0.4)
                                       : colours().border,
            colours().base, radius);
}

void ControlPainter::checkBox() const
{
    indicator(2);
    const QPointF centre = QRectF(m_option.rect).center();
    if (has(QStyle::State_NoChange))
        stroke(centre, {{-3, 0}, {3, 0}}, colours().base, 1.8);
    else if (has(QStyle::State_On))
        stroke(centre, {{-3.2, 0.2}, {-1, 2.5}, {3.2, -2.5}}, colours().base, 1.8);
}

void ControlPainter::radioButton() const
{
    const qreal radius = m_option.rect.height() / 2.0;
    indicator(radius);
    if (has(QStyle::State_On))
        box(m_option.rect.adjusted(4, 4, -4, -4), 0, colours().base, radius);
}

void ControlPainter::tab() const
{
    if (isHovered())
        m_painter.fillRect(m_option.rect, blend(colours().window, colours().text, 0.07));
    if (has(QStyle::State_Selected))
        line(Qt::BottomEdge, colours().accent, 2);
    else
        line(Qt::BottomEdge, colours().border);
}

void ControlPainter::thumb(const QRect& rect) const
{
    box(rect.adjusted(3, 3, -3, -3), 0, blend(colours().border, colours().dimText, isHovered() ? 0.7 : 0.3));
}

void ControlPainter::slider(const QRect& handle) const
{
    QRect groove(m_option.rect.left() + 3, handle.center().y() - 1, m_option.rect.width() - 6, 3);
    box(groove, 0, colours().border, 1);
    groove.setRight(handle.center().x());
    box(groove, 0, markColour(), 1);
    QRect knob(0, 0, 11, 11);
    knob.moveCenter(handle.center());
    box(knob, 0, markColour(), 5);
}

void ControlPainter::separator() const
{
    const QRect& rect = m_option.rect;
    const QPoint centre = rect.center();
    m_painter.fillRect(rect.width() > rect.height() ? QRect(rect.left(), centre.y(), rect.width(), 1)
                                                    : QRect(centre.x(), rect.top(), 1, rect.height()),
                       isHovered() ? colours().accent : colours().border);
}

} // namespace cw
