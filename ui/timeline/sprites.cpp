#include "ui/timeline/sprites.h"

#include "ui/theme/canvas.h"
#include "ui/theme/colours.h"

#include <QFontMetrics>

namespace cw {

namespace {

constexpr std::size_t mostSprites = 20'000;

constexpr int longestLabel = 24;
constexpr int longestTail = 4;

/// Sounds of one family differ in the last word of their names, so a shortened label keeps that.
QString fitted(const QString& label, const QFontMetrics& metrics, int width)
{
    if (label.size() <= longestLabel && metrics.horizontalAdvance(label) <= width)
        return label;
    qsizetype tail = label.size();
    while (tail > label.size() - longestTail && tail > 1 && !QStringView(u" _-").contains(label[tail - 1]))
        --tail;
    const QString end = QChar(0xb7) + label.mid(tail);
    int room = width - metrics.horizontalAdvance(end);
    qsizetype head = 0;
    while (head < std::min<qsizetype>(tail - 1, longestLabel) &&
           (room -= metrics.horizontalAdvance(label[head])) >= 0)
        ++head;
    return label.left(head) + end;
}

} // namespace

Sprites::Sprites()
{
    m_font.setPixelSize(10);
    m_font.setKerning(false);
    m_font.setStyleStrategy(QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    m_smallFont = m_font;
    m_smallFont.setPixelSize(9);
}

void Sprites::beginFrame(qreal pixelRatio)
{
    if (pixelRatio != m_pixelRatio || m_numberedCount + m_labelled.size() > mostSprites) {
        forgetNumbered();
        m_labelled.clear();
    }
    m_pixelRatio = pixelRatio;
}

void Sprites::forgetNumbered()
{
    m_numbered.clear();
    m_numberedCount = 0;
}

const QImage& Sprites::labelled(const QString& label, const Look& look)
{
    QImage& sprite = m_labelled[{label, look}];
    if (sprite.isNull())
        sprite = draw(label, look);
    return sprite;
}

QImage Sprites::draw(const QString& label, const Look& look) const
{
    return paintedImage(look.size, m_pixelRatio, look.shape == Shape::Plain ? colours().window : look.colour,
                        [&](QPainter& painter) { paintBox(painter, label, look); });
}

void Sprites::paintBox(QPainter& painter, const QString& label, const Look& look) const
{
    const QRect box(QPoint(), look.size);
    const QRgb inside = blend(look.colour, colours().field, 0.85);
    if (look.shape == Shape::Solid) {
        const QColor edge = blend(look.colour, coloursOf(Theme::Dark).field, 0.5);
        painter.fillRect(0, box.bottom(), box.width(), 1, edge);
        painter.fillRect(box.right(), 0, 1, box.height(), edge);
    } else if (look.shape != Shape::Plain) {
        painter.fillRect(box.adjusted(1, 1, -1, -1), inside);
    }
    if (look.shape == Shape::Striped) {
        for (const int left : {1, box.width() - 9})
            painter.fillRect(left, 1, 8, box.height() - 2, QBrush(look.colour, Qt::BDiagPattern));
    }
    if (box.height() >= leastLabelHeight && !label.isEmpty()) {
        const bool fits = QFontMetrics(m_font).horizontalAdvance(label.left(longestLabel)) <= box.width() - 3;
        painter.setFont(fits ? m_font : m_smallFont);
        painter.setPen(look.shape == Shape::Solid ? blend(look.colour, labelColourOn(look.colour), 0.92)
                                                  : look.colour);
        const QFontMetrics metrics = painter.fontMetrics();
        const QString shown = fitted(label, metrics, box.width() - 3);
        painter.drawText((box.width() - metrics.horizontalAdvance(shown)) / 2, (box.height() + 6) / 2, shown);
    }
}

} // namespace cw
