#include "core/edit/header_editing.h"
#include "core/edit/sound_editing.h"
#include "tests/check/checked_song.h"

namespace cw::test {

class NoteRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundSongHasNoProblems()
    {
        QCOMPARE(CheckedSong({keyNote(1, 0, 1, 2), keyNote(2, 1, 2), keyNote(1, 3, 3)}).codes(), "");
    }

    void ofTwoStackedNotesTheTapGoesToTheBackground()
    {
        CheckedSong song({keyNote(1, 0, 1), keyNote(1, 0, 2, 1)});
        QCOMPARE(song.codes(), "stacked-notes");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(), (std::vector{keyNote(1, 0, 2, 1), backgroundNote(0, 1)}));
    }

    void aNoteInsideAHoldIsAnErrorWithAPlace()
    {
        CheckedSong song({keyNote(2, 0, 1, 3), keyNote(2, 1, 2)});
        QCOMPARE(song.codes(), "note-inside-hold");
        const Diagnostic found = song.first();
        QCOMPARE(found.severity, Severity::Error);
        QCOMPARE(found.measure, 1);
        QCOMPARE(found.position, onBeat(1));
        QCOMPARE(found.lane, Lane::key(2));
        Progress progress;
        QCOMPARE(findErrors(song.project(), progress), Diagnostics{found});
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(), (std::vector{keyNote(2, 0, 1, 3), backgroundNote(1, 2)}));
    }

    void aShortHoldDoesNotHideTheLongOneAroundIt()
    {
        QCOMPARE(CheckedSong({keyNote(1, 0, 1, 8), keyNote(1, 1, 2, 1), keyNote(1, 5, 3)}).codes(),
                 "note-inside-hold note-inside-hold");
    }

    void aNoteOnAHoldsEndIsNoError()
    {
        CheckedSong song({keyNote(1, 0, 1, 2), keyNote(1, 2, 2)});
        QCOMPARE(song.codes(), "note-on-hold-end");
        Progress progress;
        QVERIFY(findErrors(song.project(), progress).empty());
        QCOMPARE(song.codesAfterFix(), "");
    }

    void aHoldOfNoLengthBecomesATap()
    {
        Note hold = keyNote(1, 0, 1);
        hold.length = Position(1);
        CheckedSong song({hold});
        QCOMPARE(song.codes(), "empty-hold");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(), std::vector{keyNote(1, 0, 1)});
    }

    void minesMeetNotesAndHoldsButInvisibleNotesDoNot()
    {
        const auto ofKind = [](NoteKind kind, int beat) {
            return Note{.position = onBeat(beat), .lane = Lane::key(1), .kind = kind};
        };
        CheckedSong song({keyNote(1, 0, 1, 2), ofKind(NoteKind::Invisible, 1), ofKind(NoteKind::Mine, 1),
                          keyNote(1, 3, 2), ofKind(NoteKind::Mine, 3), ofKind(NoteKind::Mine, 5)});
        QCOMPARE(song.codes(), "mine-on-note mine-on-note");
        QCOMPARE(song.codesAfterFix(), "mine-on-note");
    }

    void twoIdsOfOneFileAtOnceAreDoubled()
    {
        CheckedSong song({keyNote(1, 0, 1), backgroundNote(0, 4)});
        song.change([](Draft& draft) { addSounds(draft, {{SoundFile{"a.wav"}}}); });
        QCOMPARE(song.codes(), "doubled-sound");
        QCOMPARE(song.codesAfterFix(), "unused-sound");
        QCOMPARE(song.notes(), std::vector{keyNote(1, 0, 1)});
    }

    void aSilentNoteTakesTheSoundBehindIt()
    {
        CheckedSong song({keyNote(1, 0, noSound), backgroundNote(0, 2)});
        QCOMPARE(song.codes(), "silent-note");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(), std::vector{keyNote(1, 0, 2)});
    }

    void overMusicNotesMayBeSilent()
    {
        CheckedSong song({keyNote(1, 0, noSound)});
        song.writeSound("music.wav", 61);
        song.change([](Draft& draft) { setField(draft, Field::Music, "music.wav"); });
        QCOMPARE(song.codes(), "");
    }

    void notesInMeasureZeroGetALeadIn()
    {
        CheckedSong song({keyNote(1, -4, 1), keyNote(1, -3, 2)});
        QCOMPARE(song.codes(), "note-in-measure-zero");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(), (std::vector{keyNote(1, 0, 1), keyNote(1, 1, 2)}));
        QCOMPARE(CheckedSong({backgroundNote(-4, 1)}).codes(), "");
    }

    void aLeadInKeepsEveryLinkedChartInTimeWithItsMusic()
    {
        CheckedSong song({keyNote(1, -4, 1)});
        song.change([](Draft& draft) {
            setField(draft, Field::Music, "a.wav");
            setMusicOffset(draft, 2.5);
        });
        QCOMPARE(song.codes(), "");
        song.change([](Draft& draft) { setMusicOffset(draft, 0.5); });
        song.change([](Draft& draft) {
            Chart other = draft.chart();
            other.notes = NoteList({keyNote(2, 0, 1)});
            draft.project.addChart(other);
        });
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.notes(), std::vector{keyNote(1, 0, 1)});
        QCOMPARE(song.project().charts[1].notes.front(), keyNote(2, 4, 1));
        for (const Chart& chart : song.project().charts)
            QCOMPARE(chart.musicOffset, -1.5);
    }

    void tupletsAreOnTheGridAndStrayNotesAreNot()
    {
        const auto after = [](Position offset, SoundId sound) {
            return Note{.position = onBeat(0) + offset, .lane = Lane::key(1), .sound = sound};
        };
        QCOMPARE(CheckedSong({after(Position::ratio(2400, 7), 1), after(Position(480), 2)}).codes(), "");
        const CheckedSong sounding({after(Position(7), 1)});
        QCOMPARE(sounding.codes(), "off-grid");
        QVERIFY(!sounding.problems().at(0).fix);

        CheckedSong silent({after(Position(57), noSound)});
        silent.change([](Draft& draft) { setField(draft, Field::Music, "a.wav"); });
        QCOMPARE(silent.codesAfterFix(), "");
        QCOMPARE(silent.notes(), std::vector{after(Position(50), noSound)});
    }

    void aChartOfBackgroundAloneHasNoNotes()
    {
        CheckedSong song;
        song.change([](Draft& draft) {
            draft.chart().notes =
                NoteList({backgroundNote(0, 1), backgroundNote(1, 2), backgroundNote(2, 3)});
        });
        QCOMPARE(song.codes(), "no-notes");
    }

    void repeatsAreCappedAndCounted()
    {
        std::vector<Note> notes{keyNote(2, 0, 1, 300)};
        for (int beat = 1; beat <= 250; ++beat)
            notes.push_back({.position = onBeat(beat) + Position(600), .lane = Lane::key(2), .sound = 2});
        const Problems problems = CheckedSong(notes).problems();
        QCOMPARE(problems.size(), 101U);
        QCOMPARE(problems.back().diagnostic.severity, Severity::Error);
        QVERIFY(problems.back().diagnostic.message.starts_with("150 more"));
        QCOMPARE(problems.back().count, 150U);
    }

    void aCheckCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = checkProject(CheckedSong().project(), {}, progress));
    }
};

CW_TEST_SUITE(NoteRulesTest)

} // namespace cw::test

#include "note_rules_test.moc"
