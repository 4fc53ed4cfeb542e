#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace cw {

namespace {

/// Draws an SVG file, with the colours in which the set is drawn exchanged for the theme's.
class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, Ink ink) : m_name(std::move(name)), m_ink(ink) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(m_name, m_ink); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return size.boundedTo(size.transposed());
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize square = actualSize(size, mode, state);
        const bool isFaded = mode == QIcon::Disabled;
        const QString key = QString("icon %1 %2 %3 %4")
                                .arg(m_name)
                                .arg(square.width())
                                .arg(colours().*m_ink)
                                .arg(int{isFaded});
        QPixmap picture;
        if (!square.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(square);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            painter.setOpacity(isFaded ? 0.35 : 1);
            QSvgRenderer(recoloured()).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    [[nodiscard]] QByteArray recoloured() const
    {
        QFile file(":/icons/" + m_name + ".svg");
        QByteArray drawing = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        for (const auto& [drawn, ink] : {std::pair("#dde1e8", m_ink),
                                         {"#4f9df7", &Colours::accent},
                                         {"#53e08c", &Colours::playhead},
                                         {"#f2606a", &Colours::error},
                                         {"#f0b04a", &Colours::warning}})
            drawing.replace(drawn, QColor(colours().*ink).name().toLatin1());
        return drawing;
    }

    QString m_name;
    Ink m_ink;
};

} // namespace

QIcon themeIcon(const QString& name, Ink ink)
{
    return QIcon(new ThemedIcon(name, ink));
}

} // namespace cw
