#pragma once

#include <QImage>
#include <QPainter>

#include <functional>

namespace cw {

using Painting = std::function<void(QPainter&)>;

/// A picture for a canvas to copy, painted with as many pixels as the screen has for it.
[[nodiscard]] QImage paintedImage(QSize size, qreal pixelRatio, QRgb background, const Painting& paint);

/// Paints a widget's rectangles on whole pixels of the screen. At a scale such as 150%, QPainter by itself
/// resamples every image, which is slow, and a line's thickness changes as it moves.
class Canvas {
public:
    explicit Canvas(QPainter& painter);
    ~Canvas();
    Q_DISABLE_COPY_MOVE(Canvas)

    [[nodiscard]] qreal pixelRatio() const { return m_ratio; }
    void clipTo(const QRect& area);
    void setOpacity(qreal opacity);

    void fill(const QRect& rect, QRgb colour)
    {
        m_painter.fillRect(onScreen(rect), QColor::fromRgba(colour));
    }
    void outline(const QRect& box, QRgb colour, int thickness);
    /// Takes a `paintedImage`.
    void copy(QPoint corner, const QImage& image) { m_painter.drawImage(onScreen(corner), image); }
    /// Likewise, again and again from the top of the area to its bottom.
    void copyDown(const QRect& area, const QImage& image);
    /// Lends the painter, scaled as usual and clipped to the area.
    void lend(const QRect& area, const Painting& paint);

private:
    [[nodiscard]] QPoint onScreen(QPoint point) const { return m_origin + point * m_ratio; }
    [[nodiscard]] QRect onScreen(const QRect& rect) const;

    QPainter& m_painter;
    qreal m_ratio;
    QPoint m_origin;
};

} // namespace cw
