#include "tests/playback/playback_fixture.h"

#include <QComboBox>

namespace cw {

using namespace test;

class TransportTest : public QObject {
    Q_OBJECT

    static constexpr Frames longSound = 20 * defaultSampleRate;

    static std::vector<Frames> evenly(int count, Frames step)
    {
        std::vector<Frames> frames(count);
        for (int index = 0; index < count; ++index)
            frames[index] = index * step;
        return frames;
    }

    static void removeAllNotes(Session& session)
    {
        session.edit("Delete", [](Draft& draft) { draft.chart().notes = {}; });
    }

private slots:
    void playbackEqualsTheRenderAndEndsWithTheSong()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", noiseSound(30'000, 2)), 0);
        song.place(song.add("b.ogg", toneSound(440, 0.3, 22'050)), 1.25, Lane::key(2));
        song.place(song.project.addSound({MidiVoice{.velocity = 60}}), 0.3);
        const Samples expected = rendered(song.project);
        PlaybackFixture playback(song.project);
        playback.editor.press("F5");
        QVERIFY(playback.listenFromFirstSound(Clip(expected).seconds()).values == expected.values);
        QTRY_VERIFY(!playback.player().isPlaying());
        QVERIFY(!playback.editor.session().playhead());
    }

    void sixtyFourClicksSoundOnTimeWhileTheUiThreadIsBlocked()
    {
        SongOnDisk song;
        song.chart().timing = Timing(187.5, {}, {});
        const SoundId click = song.add("a.wav", steadySound(9'000, 20));
        for (int index = 0; index < 64; ++index)
            song.place(click, index / 8.0);
        PlaybackFixture playback(song.project);
        playback.editor.press("F5");
        // Listening blocks this thread, here for longer than the first schedule lasts.
        QCOMPARE(onsetsOf(playback.listenFromFirstSound(2.55)), evenly(64, 1'764));
    }

    void playFromHereHearsTailsAndTheViewFollowsTheDevice()
    {
        SongOnDisk song;
        const Samples ringing = noiseSound(longSound);
        song.place(song.add("a.wav", ringing), 0);
        PlaybackFixture playback(song.project);
        Session& session = playback.editor.session();
        session.setCursor(Position(9'600));
        playback.editor.press("F6");
        QCOMPARE(valueAt(playback.listenFromFirstSound(1), 100), valueAt(ringing, 4 * framesPerBeat + 100));
        QTRY_VERIFY(session.playhead() >= 14'400);
        QTest::qWait(60);
        QVERIFY(session.playhead() < 14'600);

        playback.editor.press("Space");
        QVERIFY(!playback.player().isPlaying());
        QCOMPARE(session.cursor(), Position(14'400));
        QVERIFY(playback.comesToPlay(0));
        playback.editor.press("Space");
        QCOMPARE(valueAt(playback.listenFromFirstSound(0.1), 100), valueAt(ringing, 6 * framesPerBeat + 100));
    }

    void anEditDuringPlaybackIsHeard()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", steadySound(100, longSound)), 0);
        const SoundId other = song.add("b.wav", steadySound(20, longSound));
        PlaybackFixture playback(song.project);
        playback.editor.press("F5");
        QVERIFY(playback.comesToPlay(100));
        playback.editor.session().edit("Place", [&](Draft& draft) {
            draft.chart().notes =
                draft.chart().notes.changed({.added = {{.position = Position(300), .sound = other}}});
        });
        QVERIFY(playback.comesToPlay(120));
        playback.editor.session().undo();
        QVERIFY(playback.comesToPlay(100));
    }

    void aMidiHoldDeletedWhileItSoundsLeavesSilence()
    {
        SongOnDisk song;
        const SoundId organ = song.project.addSound({MidiVoice{.instrument = 19, .durationSeconds = 30}});
        song.place({.length = Position(60 * countsPerBeat), .lane = Lane::key(0), .sound = organ});
        PlaybackFixture playback(song.project);
        playback.editor.press("F5");
        QVERIFY(playback.listenFromFirstSound(0.1).frames() > 0);
        removeAllNotes(playback.editor.session());
        QVERIFY(playback.comesToPlay(0));
        playback.editor.press("F7");
        QVERIFY(onsetsOf(playback.listen(0.3)).empty());
    }

    void openingAnotherSongFiftyTimesLeavesNoOldSound()
    {
        std::array<SongOnDisk, 2> songs;
        const std::array<std::int16_t, 2> values{100, 20};
        for (const int index : {0, 1})
            songs[index].place(songs[index].add("a.wav", steadySound(values[index], 200'000)), 0);
        PlaybackFixture playback(songs[0].project);
        Workbench& workbench = playback.editor.workbench();
        for (int round = 0; round < 50; ++round) {
            playback.editor.trigger("play.fromStart");
            // Half the time the old song is still getting ready.
            if (round % 4 < 2)
                QVERIFY(playback.comesToPlay(values[round % 2]));
            Session& old = playback.editor.session();
            workbench.addSession(songs[(round + 1) % 2].project);
            QVERIFY(!playback.player().isPlaying() && !old.playhead());
            workbench.closeSession(old);
            playback.listen(0.003);
            QVERIFY(onsetsOf(playback.listen(0.02)).empty());
        }
    }

    void theTimeRangeLoopsWithoutAGap()
    {
        SongOnDisk song;
        const SoundId click = song.add("a.wav", steadySound(9'000, 20));
        for (const double beat : {0.0, 1.0, 1.5})
            song.place(click, beat);
        PlaybackFixture playback(song.project);
        playback.editor.session().setTimeRange(Range{Position(2'400), Position(3'600)});
        playback.editor.press("Ctrl+L");
        playback.editor.press("F6");
        QCOMPARE(onsetsOf(playback.listenFromFirstSound(1.2)), evenly(5, 11'025));
        QVERIFY(playback.player().seconds() >= 0.5 && playback.player().seconds() < 0.75);
        playback.editor.press("Ctrl+L");
        QTRY_VERIFY((playback.listen(0.05), !playback.player().isPlaying()));
    }

    void theSpeedChangesTheSpacingAndTheMetronomeFollows()
    {
        const SongOnDisk song;
        PlaybackFixture playback(song.project);
        playback.editor.press("Ctrl+M");
        for (int press = 0; press < 9; ++press)
            playback.editor.press("]");
        QCOMPARE(playback.editor.window().findChild<QComboBox*>("playbackSpeed")->currentText(), "2×");
        playback.editor.press("F5");
        QCOMPARE(onsetsOf(playback.listenFromFirstSound(0.9), 100), evenly(4, 11'025));
        for (int press = 0; press < 9; ++press)
            playback.editor.press("[");
        QCOMPARE(playback.player().settings().speed, 0.25);
        QVERIFY(playback.player().seconds() > 1.79 && playback.player().seconds() < 1.9);
    }

    void silentKeyNotesCanTick()
    {
        SongOnDisk song;
        for (const double beat : {0.0, 0.5, 1.0})
            song.place(noSound, beat, Lane::key(1));
        PlaybackFixture playback(song.project);
        playback.editor.press("Ctrl+T");
        playback.editor.press("F5");
        QCOMPARE(onsetsOf(playback.listenFromFirstSound(0.6), 100), evenly(3, 11'025));
    }

    void placingNotesPlaysThemWithoutCuttingOff()
    {
        SongOnDisk song;
        song.add("a.wav", steadySound(100, longSound));
        PlaybackFixture playback(song.project);
        playback.editor.click(Lane::key(1), Position(2'400));
        QVERIFY(playback.comesToPlay(100));
        playback.editor.click(Lane::key(2), Position(4'800));
        QVERIFY(playback.comesToPlay(200));
        playback.editor.press("F7");
        QVERIFY(playback.comesToPlay(0));

        playback.player().audition(SoundFile{"gone.wav"});
        QTRY_VERIFY(playback.messages.join(' ').contains("gone.wav"));
    }

    void inAPlayTestOnlyHitsSound()
    {
        SongOnDisk song;
        song.place(song.add("back.wav", steadySound(100, longSound)), 0);
        const SoundId key = song.add("key.wav", steadySound(20, longSound));
        song.place(key, 0, Lane::key(0));
        PlaybackFixture playback(song.project);
        playback.player().play(-0.05, {.keyNotesSilent = true});
        QVERIFY(playback.player().seconds() < 0);
        QVERIFY(playback.comesToPlay(100));
        playback.player().hit(key);
        QVERIFY(playback.comesToPlay(120));
        playback.player().hit(key, 50);
        QVERIFY(playback.comesToPlay(110));
    }

    void aReloadedFileIsHeardInMidSong()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", steadySound(100, longSound)), 0);
        PlaybackFixture playback(song.project);
        playback.editor.press("F5");
        QVERIFY(playback.comesToPlay(100));
        song.write("a.wav", steadySound(55, longSound));
        playback.player().reload("a.wav");
        QVERIFY(playback.comesToPlay(55));
    }
};

CW_TEST_SUITE(TransportTest)

} // namespace cw

#include "transport_test.moc"
