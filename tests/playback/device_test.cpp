#include "tests/editor_fixture/dialogs.h"
#include "tests/playback/playback_fixture.h"
#include "ui/playback/calibration_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace cw {

using namespace test;

class DeviceTest : public QObject {
    Q_OBJECT

    SongOnDisk m_song;

private slots:
    void initTestCase() { m_song.place(m_song.add("a.wav", steadySound(100, 20 * defaultSampleRate)), 0); }

    void withNoDeviceTheEditorSaysSoAndStillPlays()
    {
        PlaybackFixture playback(m_song.project, {});
        QTRY_COMPARE(playback.status(), "No sound device");
        playback.editor.press("F5");
        QTRY_VERIFY(playback.editor.session().playhead() > 600);
        playback.editor.click(Lane::key(1), Position(4'800));
        QCOMPARE(playback.editor.notes().size(), 2);

        playback.plugIn({{"usb", "Headphones"}});
        QVERIFY(playback.comesToPlay(200)); // The song, and the note that was placed.
        QTRY_COMPARE(playback.status(), "");
    }

    void unpluggingPausesSaysSoAndRecovers()
    {
        PlaybackFixture playback(m_song.project);
        playback.editor.press("F5");
        playback.listenFromFirstSound(1.01);
        playback.plugIn({});
        QTRY_VERIFY(!playback.player().isPlaying());
        QVERIFY(playback.messages.last().contains("paused"));
        QCOMPARE(playback.editor.session().cursor(), Position(4'800));
        QTRY_COMPARE(playback.status(), "No sound device");

        playback.plugIn({{"usb", "Headphones"}});
        QTRY_VERIFY(playback.messages.last().contains("Headphones"));
        QVERIFY(!playback.player().isPlaying());
        playback.editor.press("Space");
        QVERIFY(playback.comesToPlay(100));
        QVERIFY(playback.player().seconds() >= 1);
    }

    void aDeviceThatTakesNothingCountsAsLost()
    {
        PlaybackFixture playback(m_song.project);
        playback.editor.press("F5");
        QVERIFY(playback.comesToPlay(100));
        playback.expire(&SoundCard::Timeouts::stall);
        QTRY_VERIFY(!playback.player().isPlaying());
        playback.editor.press("Space");
        QVERIFY(playback.comesToPlay(100));
    }

    void theDeviceRestsWhenNothingSounds()
    {
        PlaybackFixture playback(m_song.project);
        QVERIFY(playback.card(&FakeSpeakers::resting));
        playback.editor.press("F5");
        QVERIFY(playback.comesToPlay(100));
        QVERIFY(!playback.card(&FakeSpeakers::resting));
        playback.editor.press("F7");
        QVERIFY(playback.comesToPlay(0));
        playback.expire(&SoundCard::Timeouts::rest);
        QTRY_VERIFY(playback.card(&FakeSpeakers::resting));
    }

    void noSilenceIsQueuedAheadOfTheNextSound()
    {
        PlaybackFixture playback(m_song.project);
        playback.editor.press("F5");
        QVERIFY(playback.comesToPlay(100));
        playback.editor.press("F7");
        const auto staysUnfed = [&] {
            const Frames before = playback.card(&FakeSpeakers::written);
            playback.listen(0.05);
            return playback.card(&FakeSpeakers::written) == before;
        };
        QVERIFY(test::comesTrue(staysUnfed));
        playback.editor.click(Lane::key(1), Position(4'800));
        QVERIFY(playback.comesToPlay(100));
    }

    void deviceAndBufferAreChosenAndRemembered()
    {
        PlaybackFixture playback(m_song.project, {{"speakers", "Speakers"}, {"usb", "Headphones"}});
        QCOMPARE(playback.card(&FakeSpeakers::openId), "speakers");
        playback.editor.answerNextDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("device"), Qt::Key_End);
            QTest::keyClick(dialog.findChild<QComboBox*>("buffer"), Qt::Key_Home);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        playback.editor.trigger("play.settings");
        QTRY_COMPARE(playback.card(&FakeSpeakers::bufferFrames), 882);
        QCOMPARE(playback.card(&FakeSpeakers::openId), "usb");
        QVERIFY(PlaybackSettings::load() == playback.player().settings());

        playback.plugIn({{"speakers", "Speakers"}});
        QTRY_COMPARE(playback.card(&FakeSpeakers::openId), "speakers");
        playback.plugIn({{"speakers", "Speakers"}, {"usb", "Headphones"}});
        QTRY_COMPARE(playback.card(&FakeSpeakers::openId), "usb");
    }

    void tappingLateMeasuresTheLatencyAndThePlayheadWaitsForIt()
    {
        PlaybackFixture playback(m_song.project);
        {
            CalibrationDialog dialog(playback.player(), &playback.editor.window());
            dialog.show();
            activate(dialog);
            playback.listenFromFirstSound(0.1);
            QWidget* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            for (std::size_t tap = 0; tap < CalibrationDialog::leastTaps; ++tap) {
                QVERIFY(!accept->isEnabled());
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Space);
                playback.listen(60 / CalibrationDialog::bpm - 0.001);
            }
            QVERIFY(accept->isEnabled());
            QVERIFY(dialog.latencyMilliseconds() >= 95 && dialog.latencyMilliseconds() <= 130);
        }
        playback.player().setSetting(&PlaybackSettings::latencyMilliseconds, 200);
        playback.editor.trigger("play.fromStart");
        QVERIFY(playback.comesToPlay(100));
        playback.listen(0.5);
        QTRY_VERIFY(playback.player().seconds() > 0.29);
        QVERIFY(playback.player().seconds() < 0.33);
    }
};

CW_TEST_SUITE(DeviceTest)

} // namespace cw

#include "device_test.moc"
