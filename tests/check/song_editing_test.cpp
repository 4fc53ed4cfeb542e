#include "core/edit/header_editing.h"
#include "core/edit/sound_editing.h"
#include "core/formats/bms/bms.h"
#include "tests/check/checked_song.h"

namespace cw::test {

class SongEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aListedFileIsNotAddedAgain()
    {
        Draft draft{projectOf({})};
        QCOMPARE(addSoundFiles(draft, std::vector<std::string>{"a.wav", "b.wav", "a.wav"}),
                 (std::vector<SoundId>{1, 2, 1}));
        QCOMPARE(addSoundFiles(draft, std::vector<std::string>{"c.wav", "b.wav"}),
                 (std::vector<SoundId>{3, 2}));
        QCOMPARE(draft.project.sound(3).displayName(), "c.wav");
    }

    void relinkingReachesSlicesAndTheMusic()
    {
        Draft draft{projectOf({.header = Header{{Field::Music, "old.wav"}, {Field::Title, "old.wav"}}},
                              {{}, {SoundFile{"old.wav"}, "Keys"}, {SoundSlice{"old.wav", 1, 2}}})};
        relinkSoundFiles(draft, {{"old.wav", "new.ogg"}});
        QCOMPARE(*draft.project.sounds,
                 (SoundTable{{}, {SoundFile{"new.ogg"}, "Keys"}, {SoundSlice{"new.ogg", 1, 2}}}));
        QCOMPARE(*draft.project.song, (Header{{Field::Music, "new.ogg"}, {Field::Title, "old.wav"}}));
    }

    void groupsAndColoursOutliveAReplacement()
    {
        Draft draft{CheckedSong().project()};
        const std::vector<SoundId> ids{1, 99};
        setSoundGroup(draft, ids, "Drums");
        setSoundColour(draft, ids, 0xff112233);
        renameSoundGroup(draft, "Drums", "Kit");
        replaceSound(draft, 1, SoundFile{"kick.wav"});
        QCOMPARE(draft.project.sound(1), (Sound{SoundFile{"kick.wav"}, "Kit", 0xff112233}));
        QCOMPARE(draft.project.sound(2), Sound{SoundFile{"b.wav"}});
    }

    void soundsOfTailsAndOfOtherChartsAreInUse()
    {
        Draft draft{CheckedSong().project()};
        addSounds(draft, std::vector<Sound>(3, {SoundFile{"d.wav"}}));
        Note hold = keyNote(1, 0, 4, 1);
        hold.tailSound = 6;
        draft.project.addChart({.notes = NoteList({hold})});
        QCOMPARE(unusedSounds(draft.project), std::vector<SoundId>{5});
    }

    void whatOnlyTheBmsTextUsesSurvivesTheRemovalOfUnusedSounds()
    {
        const std::string plain = "#BPM 120\n#WAV00 boom.wav\n#WAV01 a.wav\n#WAV02 b.wav\n#00111:01\n";
        const auto cleaned = [](const std::string& text) {
            Draft draft{readBms(text, {"song.bms"}).project};
            removeUnusedSounds(draft);
            return writeBms(draft.project, {"song.bms"}).bytes;
        };
        QCOMPARE(cleaned(plain), "#BPM 120\n#WAV00 boom.wav\n#WAV01 a.wav\n#00111:01\n");
        const std::string branched = plain + "#RANDOM 2\n#IF 2\n#00211:02\n#ENDIF\n";
        QCOMPARE(cleaned(branched), branched);
    }

    void aFieldChangesWhereItIsKept()
    {
        Draft draft{CheckedSong().project()};
        setField(draft, Field::Artist, "All");
        setField(draft, Field::Level, "12+");
        setChartField(draft, Field::Title, "Own");
        setField(draft, Field::Title, std::nullopt);
        QCOMPARE(*draft.project.song, (Header{{Field::Title, "Song"}, {Field::Artist, "All"}}));
        QCOMPARE(*draft.chart().header, (Header{{Field::Title, ""}, {Field::Level, "12+"}}));
    }

    void valuesThatMakeNoSenseAreRefused()
    {
        Draft draft{CheckedSong().project()};
        for (const char* rank : {"5", "1.5", "-1", "hard"})
            QVERIFY_THROWS_EXCEPTION(Error, setField(draft, Field::Rank, rank));
        for (const double bpm : {0.0, -1.0, std::nan(""), HUGE_VAL})
            QVERIFY_THROWS_EXCEPTION(Error, setInitialTempo(draft, bpm));
        for (const double offset : {std::nan(""), 1e9})
            QVERIFY_THROWS_EXCEPTION(Error, setMusicOffset(draft, offset));
    }

    void theFirstTempoAndTheOffsetReachLinkedCharts()
    {
        CheckedSong song;
        song.change([](Draft& draft) { draft.project.addChart(draft.chart()); });
        song.change([](Draft& draft) { setInitialTempo(draft, 187.5); });
        song.change([](Draft& draft) { setMusicOffset(draft, -0.25); });
        QCOMPARE(song.project().charts[1].timing.initialBpm(), 187.5);
        QCOMPARE(song.project().charts[1].musicOffset, -0.25);
    }
};

CW_TEST_SUITE(SongEditingTest)

} // namespace cw::test

#include "song_editing_test.moc"
