#include "core/edit/header_editing.h"
#include "core/edit/sound_difference.h"
#include "core/edit/sound_editing.h"
#include "core/io/files.h"
#include "tests/check/checked_song.h"

namespace cw::test {

class SoundRulesTest : public QObject {
    Q_OBJECT

    static void rename(CheckedSong& song, const std::string& name)
    {
        song.change([&](Draft& draft) { replaceSound(draft, 1, SoundFile{name}); });
    }

private slots:
    void anUndefinedSoundIsReportedOnceUnderItsId()
    {
        CheckedSong song({keyNote(1, 0, 2), keyNote(1, 1, 2)});
        song.change([](Draft& draft) {
            removeSounds(draft, std::array<SoundId, 1>{2});
            std::vector<SoundId> ids(37);
            ids[36] = 2;
            draft.chart().soundByBmsId = ids;
        });
        QCOMPARE(song.codes(), "undefined-sound");
        QVERIFY(song.first().message.starts_with("#WAV10 is not defined, so its notes (3)"));
        QCOMPARE(song.first().position, onBeat(0));
    }

    void unusedSoundsCanBeRemoved()
    {
        CheckedSong song;
        song.change([](Draft& draft) { addSounds(draft, {{SoundFile{"a.wav"}}, {MidiVoice()}}); });
        QCOMPARE(song.codes(), "unused-sound unused-sound");
        QCOMPARE(song.codesAfterFix(), "");
    }

    void aMissingFileIsAWarningAtItsFirstNote()
    {
        CheckedSong song({keyNote(1, 2, 1)});
        std::filesystem::remove(song.path("a.wav"));
        QCOMPARE(song.codes(), "missing-sound");
        QCOMPARE(song.first().severity, Severity::Warning);
        QCOMPARE(song.first().position, onBeat(2));
        QCOMPARE(song.first().sound, 1U);
    }

    void filesMayBeEmptyUnreadableOrLong()
    {
        const CheckedSong song;
        writeFile(song.path("a.wav"), "");
        writeFile(song.path("b.wav"), "This is not a sound, whatever its name says.");
        song.writeSound("c.wav", 60.5);
        QCOMPARE(song.codes(), "empty-sound unreadable-sound long-sound");
    }

    void aLongStemIsFineOnceSliced()
    {
        CheckedSong song;
        song.writeSound("a.wav", 61);
        song.change([](Draft& draft) { replaceSound(draft, 1, SoundSlice{"a.wav", 1, 2}); });
        QCOMPARE(song.codes(), "");
    }

    void anotherExtensionIsFineAndAnotherCaseIsNot()
    {
        CheckedSong song;
        rename(song, "a.ogg");
        QCOMPARE(song.codes(), "");
        rename(song, "A.ogg");
        QCOMPARE(song.codes(), "letter-case");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.project().sound(1).displayName(), "a.ogg");
        rename(song, "a.WAV");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.project().sound(1).displayName(), "a.wav");
    }

    void namesMustTravel()
    {
        CheckedSong song;
        for (const char* name :
             {"../x.wav", "..\\x.wav", "C:\\x.wav", "what?.wav", "aux.wav", "dir /x.wav", "é.wav"}) {
            rename(song, name);
            QCOMPARE(song.codes(), "unportable-name missing-sound");
        }
        for (const char* name : {"drums\\kick 1.wav", "./x.wav", "auxiliary.wav", "a..b.wav"}) {
            rename(song, name);
            QCOMPARE(song.codes(), "missing-sound");
        }
    }

    void imagesAreLookedForToo()
    {
        CheckedSong song;
        song.change([](Draft& draft) { setField(draft, Field::Cover, "cover.bmp"); });
        QCOMPARE(song.codes(), "missing-image");
        writeFile(song.path("cover.png"), "");
        QCOMPARE(song.codes(), "");
    }

    void aSoundThatCutsItselfOffGetsMoreIds()
    {
        CheckedSong song({keyNote(1, 0, 1), keyNote(1, 1, 1), keyNote(1, 2, 1), keyNote(1, 3, 1)});
        song.writeSound("a.wav", 1.2);
        QCOMPARE(song.codes(), "cuts-itself-off");
        QCOMPARE(song.first().position, onBeat(1));
        const Project before = song.project();
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(),
                 (std::vector{keyNote(1, 0, 1), keyNote(1, 1, 4), keyNote(1, 2, 5), keyNote(1, 3, 1)}));
        QVERIFY(soundDifferences(before, before.charts[0], song.project(), song.chart()).empty());
    }

    void anInaudibleTailIsNotMissed()
    {
        const CheckedSong song({keyNote(1, 0, 1), keyNote(1, 1, 1)});
        song.writeSound("a.wav", 1.2, 0.005);
        QCOMPARE(song.codes(), "");
    }

    void theMixClipsWhereLoudSoundsMeet()
    {
        const CheckedSong song({keyNote(1, 2, 1), keyNote(2, 2, 2)});
        song.writeSound("a.wav", 0.1, 0.7);
        QCOMPARE(song.codes(), "");
        song.writeSound("b.wav", 0.1, 0.7);
        QCOMPARE(song.codes(), "mix-clips");
        QCOMPARE(song.first().measure, 1);
        QVERIFY2(song.first().message.find(" 3 dB") != std::string::npos, song.first().message.c_str());
    }
};

CW_TEST_SUITE(SoundRulesTest)

} // namespace cw::test

#include "sound_rules_test.moc"
