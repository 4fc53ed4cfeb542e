#include "tests/slicing/signals.h"
#include "tests/sound_design/studio.h"
#include "ui/preview/external_viewer.h"
#include "ui/preview/preview_panel.h"
#include "ui/theme/colours.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace cw {

using test::Studio;

class PreviewTest : public QObject {
    Q_OBJECT

    static constexpr quint32 leftShiftCode = 50;
    static constexpr quint32 rightShiftCode = 62;
    static constexpr quint32 semicolonCode = 47;

    /// At 120 BPM a beat is half a second.
    static Note onBeat(int beat, int lane, int beatsHeld = 0)
    {
        return {Position(beat * countsPerBeat), Position(beatsHeld * countsPerBeat), Lane::key(lane),
                sharedBranch, 1};
    }

    static Project sixKeySong(std::vector<Note> notes)
    {
        Project project = test::smallProject("6k", std::move(notes));
        project.sounds = SoundTable{{}, {SoundFile{"stem.wav"}}};
        return project;
    }

    static const Scorecard& scoreOf(Studio& studio)
    {
        return studio.workbench().findChild<LivePlay*>()->judge()->score();
    }

    /// Just above where a note at that share of the field's height would stand.
    static QRgb pixelOf(Studio& studio, int lane, double share)
    {
        studio.workbench().showPanel("preview");
        auto& view = studio.child<FieldView>();
        const QImage picture = view.grab().toImage();
        const QRect column = view.fieldGeometry().lane(lane);
        return picture.pixel(column.center().x(), static_cast<int>(column.height() * (1 - share)) - 5);
    }

private slots:
    void notesFallAtTheChosenSpeedAndScrollFactor()
    {
        Studio studio(sixKeySong({onBeat(1, 1)}));
        const QRgb white = colours().lane(LaneRole::WhiteKey);
        QCOMPARE(pixelOf(studio, 1, 0.25), white);
        auto& speed = studio.child<QDoubleSpinBox>("previewSpeed");
        speed.selectAll();
        QTest::keyClicks(&speed, "4");
        QVERIFY(pixelOf(studio, 1, 0.25) != white);
        QCOMPARE(pixelOf(studio, 1, 0.5), white);
        studio.session().edit("", [](Draft& draft) {
            draft.chart().timing = Timing(120, {}, {{Position(), EventKind::Scroll, 1.5}});
        });
        QCOMPARE(pixelOf(studio, 1, 0.75), white);
    }

    void aSideTrackCoversHalfTheFieldUnderTheNotes()
    {
        Studio studio(sixKeySong({onBeat(1, 0, 2), onBeat(2, 1)}));
        QCOMPARE(pixelOf(studio, 1, 0.5), colours().lane(LaneRole::WhiteKey));
        QCOMPARE(pixelOf(studio, 3, 0.5), pixelOf(studio, 2, 0.5));
        QVERIFY(pixelOf(studio, 3, 0.5) != pixelOf(studio, 3, 0.9));
        QCOMPARE(pixelOf(studio, 4, 0.5), pixelOf(studio, 4, 0.9));
    }

    void imageEventsShowBehindTheFieldWithBlackLayersClear()
    {
        Studio studio(sixKeySong({}));
        for (const auto& [name, colour] :
             {std::pair("red.png", Qt::red), {"blue.png", Qt::blue}, {"black.png", Qt::black}}) {
            QImage image(64, 64, QImage::Format_RGB32);
            image.fill(colour);
            QVERIFY(image.save(studio.path(name)));
        }
        studio.session().edit("", [](Draft& draft) {
            draft.project.song = Header{{Field::BackgroundImage, "red.png"}};
            draft.chart().images = std::map<ImageId, std::string>{{1, "BLUE.bmp"}, {2, "black.png"}};
            draft.chart().timing = Timing(120, {},
                                          {{Position(4800), EventKind::BaseImage, 0, 1},
                                           {Position(4800), EventKind::LayerImage, 0, 2}});
        });
        QTRY_VERIFY(qRed(pixelOf(studio, 3, 0.5)) > 80);
        studio.session().setCursor(Position(4800));
        QTRY_VERIFY(qBlue(pixelOf(studio, 3, 0.4)) > 80);
    }

    void hitNotesSoundAndMissedOnesDoNot()
    {
        Studio studio(sixKeySong({onBeat(0, 1), onBeat(1, 2), onBeat(2, 1)}), test::noise(0.05));
        const View before = studio.session().view();
        studio.press("F9");
        std::ignore = studio.takeHeard();
        studio.playUntil(0.57);
        QVERIFY(!studio.takeHeard());
        QCOMPARE(scoreOf(studio).count(Judgement::Miss), 1);
        studio.press("S");
        QCOMPARE(scoreOf(studio).last, Judgement::Good);
        studio.playUntil(1);
        QVERIFY(studio.takeHeard());
        studio.press("A");
        QCOMPARE(scoreOf(studio).last, Judgement::Perfect);
        QCOMPARE(scoreOf(studio).combo, 2);
        QVERIFY(scoreOf(studio).meanError() > 0.03);

        QCOMPARE(studio.child("playTestStage").size(), studio.window().centralWidget()->size());
        studio.press("Escape");
        QVERIFY(!studio.window().findChild<QWidget*>("playTestStage"));
        QVERIFY(!studio.player().isPlaying());
        QVERIFY(studio.session().view() == before);
        QVERIFY(studio.child("playTestScore").isVisible());
    }

    void theTwoShiftKeysAreToldApartAndShortcutsRest()
    {
        Studio studio(sixKeySong({onBeat(4, 7, 1), onBeat(4, 5), onBeat(1, 1)}));
        studio.session().setCursor(Position(4 * countsPerBeat));
        studio.press("F9");
        studio.playUntil(2);
        studio.tap(Qt::Key_Shift, leftShiftCode);
        QVERIFY(!scoreOf(studio).last);
        studio.key(QEvent::KeyPress, Qt::Key_Shift, rightShiftCode);
        studio.tap(Qt::Key_Colon, semicolonCode);
        QCOMPARE(scoreOf(studio).count(Judgement::Perfect), 2);
        studio.press("D");
        QVERIFY(!studio.workbench().tools().lockTime);

        studio.playUntil(10);
        QVERIFY(!studio.player().isPlaying());
        QCOMPARE(scoreOf(studio).count(Judgement::Miss), 0);
        studio.press("D");
        QVERIFY(studio.workbench().tools().lockTime);
    }

    void closingTheSongEndsThePlayTest()
    {
        Studio studio(sixKeySong({onBeat(1, 1)}));
        studio.press("F9");
        QVERIFY(studio.workbench().closeSession(studio.session()));
        QCOMPARE(studio.workbench().findChild<LivePlay*>()->mode(), LivePlay::Mode::Off);
        QVERIFY(!studio.player().isPlaying());
    }

    void recordingPlacesTapsAndHoldsOnTheGrid()
    {
        Note background = onBeat(1, 0);
        background.lane = Lane::background();
        Studio studio(sixKeySong({background}));
        studio.session().setCurrentSound(noSound);
        studio.press("Shift+F9");
        studio.playUntil(-0.5);
        studio.press("A");
        studio.playUntil(0.46);
        studio.press("S");
        studio.playUntil(1.02);
        studio.key(QEvent::KeyPress, Qt::Key_L);
        studio.playUntil(1.98);
        studio.press("Escape");
        Note hold = onBeat(2, 4, 2);
        hold.sound = noSound;
        QCOMPARE(studio.notes(), (std::vector{onBeat(1, 2), hold}));
        QCOMPARE(studio.session().selection().notes.size(), 2U);
    }

    void aFileNameStaysOneArgument()
    {
        QCOMPARE(viewerArguments(R"("my viewer" -N{measure} {file})", "/a b/$(x); \"{measure}.bms", 12),
                 (QStringList{"my viewer", "-N12", "/a b/$(x); \"{measure}.bms"}));
        QCOMPARE(viewerArguments("viewer", "a.bms", 0), (QStringList{"viewer", "a.bms"}));
    }

    void theViewerGetsTheChartAsItStandsAndTheMeasure()
    {
        Studio studio(sixKeySong({onBeat(5, 1)}), test::noise(0.05));
        studio.session().setCursor(Position(countsPerMeasure));
        studio.answerNextDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(),
                             "cp {file} \"" + studio.path("seen {measure}.bms") + '"');
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        studio.press("F8");
        QFile seen(studio.path("seen 1.bms"));
        QTRY_VERIFY(seen.size() > 0);
        QVERIFY(seen.open(QIODevice::ReadOnly));
        QVERIFY(seen.readAll().contains("#00111:00010000"));
    }
};

CW_TEST_SUITE(PreviewTest)

} // namespace cw

#include "preview_test.moc"
