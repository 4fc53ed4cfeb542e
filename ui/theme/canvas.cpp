#include "ui/theme/canvas.h"

namespace cw {

QImage paintedImage(QSize size, qreal pixelRatio, QRgb background, const Painting& paint)
{
    QImage image(size * pixelRatio,
                 qAlpha(background) == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(qPremultiply(background));
    image.setDevicePixelRatio(pixelRatio);
    if (!image.isNull()) {
        QPainter painter(&image);
        paint(painter);
    }
    image.setDevicePixelRatio(1);
    return image;
}

Canvas::Canvas(QPainter& painter)
    : m_painter(painter),
      m_ratio(painter.device()->devicePixelRatio()),
      m_origin(painter.deviceTransform().map(QPoint()))
{
    painter.save();
    painter.setWorldTransform(painter.deviceTransform().inverted());
}

Canvas::~Canvas()
{
    m_painter.restore();
}

void Canvas::clipTo(const QRect& area)
{
    m_painter.setClipRect(onScreen(area));
}

void Canvas::setOpacity(qreal opacity)
{
    m_painter.setOpacity(opacity);
    // Qt has two ways to blend, which round differently, and chooses by the clip. The hint leaves it one.
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, opacity < 1);
}

void Canvas::outline(const QRect& box, QRgb colour, int thickness)
{
    fill({box.left(), box.top(), box.width(), thickness}, colour);
    fill({box.left(), box.bottom() + 1 - thickness, box.width(), thickness}, colour);
    fill({box.left(), box.top(), thickness, box.height()}, colour);
    fill({box.right() + 1 - thickness, box.top(), thickness, box.height()}, colour);
}

void Canvas::copyDown(const QRect& area, const QImage& image)
{
    const QRect pixels = onScreen(area);
    for (int y = pixels.top(); y <= pixels.bottom(); y += image.height())
        m_painter.drawImage(pixels.left(), y, image);
}

void Canvas::lend(const QRect& area, const Painting& paint)
{
    m_painter.save();
    m_painter.setClipRect(onScreen(area), Qt::IntersectClip);
    m_painter.setWorldTransform({});
    paint(m_painter);
    m_painter.restore();
}

QRect Canvas::onScreen(const QRect& rect) const
{
    // Areas meet without gaps, and a line is as thick in one place as in another.
    const auto length = [this](int start, int size) {
        constexpr int thickestLine = 2;
        return size <= thickestLine ? qRound(size * m_ratio)
                                    : qRound((start + size) * m_ratio) - qRound(start * m_ratio);
    };
    return {onScreen(rect.topLeft()),
            QSize(length(rect.left(), rect.width()), length(rect.top(), rect.height()))};
}

} // namespace cw
