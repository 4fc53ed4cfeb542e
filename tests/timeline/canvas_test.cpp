#include "tests/support/suite.h"
#include "ui/theme/canvas.h"

#include <QTest>

namespace cw {

class CanvasTest : public QObject {
    Q_OBJECT

    static constexpr QRgb paper = 0xff000000;
    static constexpr QRgb ink = 0xffffffff;
    static constexpr std::array ratios{1.0, 1.25, 1.5, 1.75, 2.0};

    static QImage painted(qreal ratio, const std::function<void(Canvas&)>& paint)
    {
        return paintedImage({40, 40}, ratio, paper, [&](QPainter& painter) {
            Canvas canvas(painter);
            paint(canvas);
        });
    }

    static int inkedRows(const QImage& image)
    {
        int rows = 0;
        for (int y = 0; y < image.height(); ++y)
            rows += image.pixel(9, y) == ink ? 1 : 0;
        return rows;
    }

private slots:
    void aLineIsAsThickWhereverItLies()
    {
        for (const qreal ratio : ratios) {
            for (int y = 0; y < 8; ++y)
                QCOMPARE(inkedRows(painted(ratio,
                                           [&](Canvas& canvas) {
                                               canvas.fill({0, y, 40, 1}, ink);
                                           })),
                         qRound(ratio));
        }
    }

    void areasAndRepeatedImagesMeetWithoutGaps()
    {
        for (const qreal ratio : ratios) {
            const QImage filled = painted(ratio, [](Canvas& canvas) {
                for (int y = 0; y < 40; y += 5)
                    canvas.fill({0, y, 40, 5}, ink);
            });
            QCOMPARE(inkedRows(filled), filled.height());
            const QImage band = paintedImage({40, 3}, ratio, ink, [](QPainter&) {});
            QCOMPARE(painted(ratio, [&](Canvas& canvas) { canvas.copyDown({0, 0, 40, 40}, band); }), filled);
        }
    }

    void anImageIsCopiedPixelForPixel()
    {
        for (const qreal ratio : ratios) {
            const QImage checks = paintedImage({13, 13}, ratio, ink, [](QPainter& painter) {
                painter.fillRect(0, 0, 13, 13, Qt::Dense4Pattern);
            });
            const QPoint corner(3, 5);
            const QImage copied = painted(ratio, [&](Canvas& canvas) { canvas.copy(corner, checks); });
            QCOMPARE(copied.copy({corner * ratio, checks.size()}), checks);
        }
    }

    void aLentPainterIsScaledAndClipped()
    {
        const QImage lent = painted(1.5, [](Canvas& canvas) {
            canvas.lend({0, 10, 40, 20},
                        [](QPainter& painter) { painter.fillRect(0, 20, 40, 20, QColor(ink)); });
        });
        QCOMPARE(lent, painted(1.5, [](Canvas& canvas) { canvas.fill({0, 20, 40, 10}, ink); }));
    }
};

CW_TEST_SUITE(CanvasTest)

} // namespace cw

#include "canvas_test.moc"
