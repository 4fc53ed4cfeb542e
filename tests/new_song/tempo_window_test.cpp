#include "tests/new_song/music_desk.h"
#include "ui/stems/stem_source.h"
#include "ui/tempo/tempo_fields.h"

namespace cw {

using test::MusicDesk;

class TempoWindowTest : public QObject {
    Q_OBJECT

    static QPoint onWaveform(MusicDesk& desk, std::int64_t counts)
    {
        const Geometry geometry = desk.timeline().chartGeometry();
        return {geometry.find(Column::Kind::Strip, 0)->left + 50, geometry.axis().y(Position(counts))};
    }

private slots:
    void theFoundTempoIsHalvedAndAppliedInOneUndoStep()
    {
        MusicDesk desk;
        desk.openOver(test::groove({150, 0.5}, 20));
        const Project before = desk.session().project();
        desk.answerNextDialog([](QWidget& dialog) {
            test::clickButton(dialog, "half");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        desk.trigger("time.findTempo");
        QCOMPARE(desk.chart().timing.initialBpm(), 75.0);
        CW_COMPARE_NEAR(desk.chart().musicOffset, 0.5 - 3.2, 0.005);
        desk.press("Ctrl+Z");
        QVERIFY(desk.session().project() == before);
    }

    void noiseSaysSoAndChangesNothing()
    {
        MusicDesk desk;
        desk.openOver(*test::noise(6).samples());
        QString remark;
        desk.answerNextDialog([&](QWidget& dialog) {
            remark = test::labelText(dialog, "tempoRemark");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        desk.trigger("time.findTempo");
        QVERIFY(remark.startsWith("No steady tempo found"));
        QVERIFY(!desk.session().isModified());
    }

    void spaceTapsInTheDialog()
    {
        MusicDesk desk;
        desk.openOver(test::groove({150, 0.5}, 20));
        QString remark;
        desk.answerNextDialog([&](QWidget& dialog) {
            test::clickButton(dialog, "play");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Space);
            remark = test::labelText(dialog, "tempoRemark");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        desk.trigger("time.tapTempo");
        QVERIFY(remark.startsWith("Taps: 1."));
        QVERIFY(!desk.workbench().findChild<Player*>()->isPlaying());
    }

    void tapsAlongWithTheMusicGiveTheFirstBeatToo()
    {
        double now = 0;
        FormDialog dialog(nullptr, {}, {});
        auto* fields = new TempoFields(dialog, [&] { return now; });
        fields->focusTapButton();
        for (int beat = 0; beat < 8; ++beat) {
            now = 1.5 + beat * 0.375;
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Space);
        }
        QVERIFY(fields->beats() == (Beats{160, 1.5}));
    }

    void aBarLineDraggedOntoAHitLandsOnItsStart()
    {
        MusicDesk desk;
        // The fifth beat is at 2.105 s, which 120 BPM shows at count 10105.
        desk.openOver(test::groove({114, 0}, 8, "s...", defaultSampleRate));
        QTRY_VERIFY(desk.workbench().findChild<StemSource*>()->peaks());
        desk.drag({onWaveform(desk, 9600)});
        desk.drag({onWaveform(desk, 4800), onWaveform(desk, 5500)});
        QVERIFY(!desk.session().isModified());

        desk.drag({onWaveform(desk, 9600), onWaveform(desk, 9900), onWaveform(desk, 10'130)});
        CW_COMPARE_NEAR(desk.chart().timing.seconds(Position(9600)), 240.0 / 114, 0.0015);
        desk.press("Ctrl+Z");
        QVERIFY(desk.chart().timing == Timing(120, {}, {}));
    }

    void theFirstBarLineCanBeDraggedInTheSilenceBeforeTheMusic()
    {
        MusicDesk desk;
        desk.openOver(test::groove({120, 0}, 8, "s...", defaultSampleRate));
        desk.session().edit("Offset", [](Draft& draft) { draft.chart().musicOffset = -0.5; });
        QTRY_VERIFY(desk.workbench().findChild<StemSource*>()->peaks());
        desk.drag({onWaveform(desk, 0), onWaveform(desk, 300), onWaveform(desk, 600)});
        CW_COMPARE_NEAR(desk.chart().musicOffset, -0.375, 0.01);
    }
};

CW_TEST_SUITE(TempoWindowTest)

} // namespace cw

#include "tempo_window_test.moc"
