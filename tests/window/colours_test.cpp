#include "tests/support/suite.h"
#include "ui/theme/colours.h"

#include <QColorSpace>
#include <QColorTransform>
#include <QVector3D>

#include <array>
#include <span>

namespace cw {

namespace {

/// Each row gives one channel of linear RGB.
using Mixing = std::array<QVector3D, 3>;

struct Vision {
    const char* name;
    Mixing mixing;
};

// The simulation of Machado, Oliveira and Fernandes (2009), at full severity.
constexpr Mixing usualEyes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr Mixing protanopia{{{0.152286F, 1.052583F, -0.204868F},
                             {0.114503F, 0.786281F, 0.099216F},
                             {-0.003882F, -0.048116F, 1.051998F}}};
constexpr Mixing deuteranopia{{{0.367322F, 0.860646F, -0.227968F},
                               {0.280085F, 0.672501F, 0.047413F},
                               {-0.011820F, 0.042940F, 0.968881F}}};
constexpr Mixing tritanopia{{{1.255528F, -0.076749F, -0.178779F},
                             {-0.078411F, 0.930809F, 0.147602F},
                             {0.004733F, 0.691367F, 0.303900F}}};

QVector3D mixed(const Mixing& mixing, QVector3D channels)
{
    const auto row = [&](int index) {
        return std::clamp(QVector3D::dotProduct(mixing[index], channels), 0.0F, 1.0F);
    };
    return {row(0), row(1), row(2)};
}

/// In CIELAB, where a distance of about 2 can just be seen.
QVector3D seenAs(QRgb colour, const Mixing& eyes)
{
    constexpr Mixing toXyzOfWhite{
        {{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}}};
    const QColor linear = QColorSpace(QColorSpace::SRgb)
                              .transformationToColorSpace(QColorSpace::SRgbLinear)
                              .map(QColor(colour));
    const QVector3D xyz = mixed(toXyzOfWhite, mixed(eyes, {linear.redF(), linear.greenF(), linear.blueF()}));
    const auto bent = [&](int axis) {
        return xyz[axis] > 0.008856F ? std::cbrt(xyz[axis]) : 7.787F * xyz[axis] + 16.0F / 116;
    };
    return {116 * bent(1) - 16, 500 * (bent(0) - bent(1)), 200 * (bent(1) - bent(2))};
}

float difference(QRgb one, QRgb other, const Mixing& eyes)
{
    return seenAs(one, eyes).distanceToPoint(seenAs(other, eyes));
}

QByteArray pairText(QRgb one, QRgb other, double measure)
{
    return QString("%1 and %2: %3").arg(QColor(one).name(), QColor(other).name()).arg(measure).toUtf8();
}

} // namespace

class ColoursTest : public QObject {
    Q_OBJECT

private slots:
    void theMeasuresGiveKnownValues()
    {
        QCOMPARE(contrast(0xff000000, 0xffffffff), 21.0);
        QCOMPARE(qRound(100 * contrast(0xffffffff, 0xff767676)), 454);
        QCOMPARE(qRound(difference(0xff000000, 0xffffffff, usualEyes)), 100);
        // A red and a green that only usual eyes tell apart.
        QVERIFY(difference(0xffd05030, 0xff5c9028, usualEyes) > 60);
        QVERIFY(difference(0xffd05030, 0xff5c9028, deuteranopia) < 10);
    }

    void lanesAndTheSelectionDifferForEveryKindOfVision()
    {
        const auto expectApart = [](std::span<const QRgb> fills, const Vision& vision) {
            for (auto one = fills.begin(); one != fills.end(); ++one) {
                for (const QRgb other : std::span(fills.begin(), one)) {
                    const float apart = difference(*one, other, vision.mixing);
                    QVERIFY2(apart >= 20, (vision.name + pairText(*one, other, apart)).constData());
                }
            }
        };
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            std::vector<QRgb> fills(coloursOf(theme).lanes.begin(), coloursOf(theme).lanes.end());
            fills.push_back(coloursOf(theme).selection);
            for (const Vision& vision : {Vision{"usual ", usualEyes},
                                         {"protanopia ", protanopia},
                                         {"deuteranopia ", deuteranopia},
                                         {"tritanopia ", tritanopia}}) {
                expectApart(fills, vision);
            }
        }
    }

    void textAndNotesHaveTheContrastThatWcagAsksFor()
    {
        const auto expect = [](QRgb ink, QRgb ground, double least) {
            QVERIFY2(contrast(ink, ground) >= least,
                     pairText(ink, ground, contrast(ink, ground)).constData());
        };
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            const Colours& of = coloursOf(theme);
            for (const QRgb ground : {of.window, of.base, of.field}) {
                for (const QRgb ink : {of.text, of.dimText, of.accent, of.error, of.warning, of.playhead})
                    expect(ink, ground, 4.5);
            }
            for (const QRgb ground : {of.control, of.highlight}) {
                expect(of.text, ground, 4.5);
                expect(of.dimText, ground, 4.5);
            }
            for (const QRgb lane : of.lanes) {
                expect(lane, of.field, 3);
                expect(labelColourOn(lane), lane, 4.5);
            }
        }
    }
};

CW_TEST_SUITE(ColoursTest)

} // namespace cw

#include "colours_test.moc"
