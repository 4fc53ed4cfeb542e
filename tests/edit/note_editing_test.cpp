#include "core/edit/kind_editing.h"
#include "core/edit/landing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/note_walk.h"
#include "core/edit/rhythm_editing.h"
#include "core/edit/selecting.h"
#include "core/model/diagnostic.h"
#include "tests/edit/songs.h"

#include <random>

namespace cw::test {

class NoteEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkFindsWhatASearchFindsInAnyOrder()
    {
        std::mt19937 random(1);
        Notes notes(3 * NoteList::chunkSize);
        for (Note& note : notes)
            note = key(1, static_cast<int>(random() % 1000));
        const NoteList list(notes);
        NoteWalk walk(list);
        std::int64_t count = 0;
        for (int step = 0; step < 5000; ++step) {
            count = (count + random() % (step % 10 == 0 ? 1100 : 4)) % 1100;
            QVERIFY(std::ranges::equal(walk.at(Position(count)), list.startingAt(Position(count))));
        }
    }

    void crowdedBackgroundNotesTakeTheNearestFreeColumns()
    {
        NoteList notes({background(0, 0, 9), background(1, 0, 9), background(4, 0, 9), background(5, 0, 9),
                        background(1, 600, 9)});
        const NoteList placed = landNotes(
            notes, {background(0, 0, 1), background(1, 0, 2), background(5, 0, 3), background(1, 600, 4)});
        QCOMPARE(placed.toVector(), (Notes{background(2, 0, 1), background(3, 0, 2), background(6, 0, 3),
                                           background(0, 600, 4)}));
    }

    void aNoteTakesThePreferredBackgroundSoundElseTheLeftmost()
    {
        Draft draft = draftOf({background(0, 0, 1), background(1, 0, 2)});
        QCOMPARE(placeNote(draft, key(1, 0, 2)), key(1, 0, 2));
        QCOMPARE(placeNote(draft, key(2, 0, 3)), key(2, 0, 1));
        QCOMPARE(placeNote(draft, key(3, 0, 3)), key(3, 0, 3));
        QCOMPARE(draft.chart().notes.size(), 3U);
    }

    void aTapOnATakenSpotChangesNothing()
    {
        const Notes notes{key(1, 0, 1, 2400)};
        Draft draft = draftOf(notes);
        for (const int count : {0, 1200, 2400})
            placeNote(draft, key(1, count, 2));
        QCOMPARE(notesOf(draft), notes);
    }

    void aHoldGrowsOutOfATapAndLeavesSwallowedSoundsPlaying()
    {
        Draft draft = draftOf({key(1, 0, 1), key(1, 600, 2)});
        placeNote(draft, key(1, 0, 3, 1200));
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 1, 1200), background(0, 600, 2)}));
    }

    void erasingKeepsHeadAndTailSounds()
    {
        Draft draft = allSelected({withTail(key(1, 0, 1, 600), 2), key(2, 0)});
        eraseItems(draft, draft.selection, Erasing::KeepSound);
        QCOMPARE(notesOf(draft), (Notes{background(0, 0, 1), background(0, 600, 2)}));
        QVERIFY(draft.selection.empty());
    }

    void overAMusicFileErasingLeavesNothing()
    {
        Draft draft = allSelected({key(1, 0, 1)});
        draft.project.song = Header{{Field::Music, "song.ogg"}};
        eraseItems(draft, draft.selection, Erasing::KeepSound);
        QVERIFY(draft.chart().notes.empty());
    }

    void aMoveDisplacesAndANudgePassesOver()
    {
        const Draft start = draftOf({key(1, 0, 1), key(2, 0, 2)}, {key(1, 0, 1)});
        Draft dropped = start;
        moveSelection(dropped, {.columns = 1});
        QCOMPARE(notesOf(dropped), (Notes{key(2, 0, 1), background(0, 0, 2)}));
        Draft nudged = start;
        nudgeSelection(nudged, {.columns = 1});
        nudgeSelection(nudged, {.columns = 1});
        QCOMPARE(notesOf(nudged), (Notes{key(2, 0, 2), key(3, 0, 1)}));
    }

    void aNudgeCrossesFullBackgroundColumns()
    {
        Draft draft = draftOf({background(0, 0, 1), background(1, 0, 2)}, {background(1, 0, 2)});
        nudgeSelection(draft, {.columns = -1});
        nudgeSelection(draft, {.columns = -1});
        QCOMPARE(notesOf(draft), (Notes{key(7, 0, 2), background(1, 0, 1)}));
    }

    void aMoveStopsAtTheStartAndKeepsMinesOutOfTheBackground()
    {
        Note mine = key(6, 600);
        mine.kind = NoteKind::Mine;
        const Draft draft = allSelected({mine});
        QCOMPARE(clampedMove(draft.chart(), draft.selection, {Position(-900), 5}), (Move{Position(-600), 1}));
    }

    void digitsCountMainLanesFirst()
    {
        QCOMPARE(laneOfDigit(**findLayout("beat-7k"), 1), Lane::key(1));
        QCOMPARE(laneOfDigit(**findLayout("beat-7k"), 8), Lane::key(0));
        QCOMPARE(laneOfDigit(**findLayout("8k"), 8), Lane::key(8));
        QVERIFY(!laneOfDigit(**findLayout("4k"), 7));
    }

    void ofAChordOnlyTheFirstIsSentToALane()
    {
        const Notes chord{background(0, 0, 1), background(1, 0, 2)};
        Draft draft = draftOf({key(3, 0, 3), chord[0], chord[1]}, chord);
        sendToLane(draft, Lane::key(3));
        QCOMPARE(notesOf(draft), (Notes{key(3, 0, 1), background(0, 0, 3), chord[1]}));
        QCOMPARE(draft.selection.notes.toVector(), (Notes{key(3, 0, 1), chord[1]}));
    }

    void mirrorSwapsSideTracksButNotALoneScratch()
    {
        Draft draft = allSelected({key(0, 0), key(2, 600)});
        mirrorSelection(draft);
        QCOMPARE(notesOf(draft), (Notes{key(7, 0), key(5, 600)}));
        draft = allSelected({key(0, 0), key(2, 600)});
        draft.chart().layout = defaultLayout();
        mirrorSelection(draft);
        QCOMPARE(notesOf(draft), (Notes{key(0, 0), key(6, 600)}));
    }

    void shuffleAndShiftStayOnTheMainLanes()
    {
        Draft draft = allSelected({key(0, 0), key(1, 10), key(6, 20)});
        shiftSelectionLanes(draft, -1);
        QCOMPARE(notesOf(draft), (Notes{key(0, 0), key(6, 10), key(5, 20)}));
        shuffleSelection(draft, 7);
        const Notes notes = notesOf(draft);
        QCOMPARE(notes[0], key(0, 0));
        QVERIFY(notes[1].lane != Lane::key(6) && notes[2].lane != Lane::key(5) &&
                notes[1].lane != notes[2].lane);
    }

    void reverseAndStretchAreExact()
    {
        Draft draft = allSelected({key(1, 600, 1, 600), key(2, 3000, 2)});
        reverseSelection(draft);
        QCOMPARE(notesOf(draft), (Notes{key(2, 600, 2), key(1, 2400, 1, 600)}));
        stretchSelection(draft, 4, 7);
        QCOMPARE(notesOf(draft)[1].position, Position(600) + Position::ratio(7200, 7));
        stretchSelection(draft, 7, 4);
        QCOMPARE(notesOf(draft), (Notes{key(2, 600, 2), key(1, 2400, 1, 600)}));
        QVERIFY_THROWS_EXCEPTION(Error, stretchSelection(draft, 1, 0));
    }

    void resnapLeavesTheLaneToTheNoteThatWasOnTheGrid()
    {
        Draft draft = allSelected({key(1, 590, 1), key(1, 600, 2), key(2, 1250, 3, 10)});
        resnapSelection(draft, Grid{16});
        QCOMPARE(notesOf(draft), (Notes{key(1, 600, 2), background(0, 600, 1), key(2, 1200, 3, 600)}));
    }

    void holdsStopShortOfTheNextNote()
    {
        Draft draft = allSelected({key(1, 0, 1), key(1, 1200, 2)});
        makeHolds(draft, Position(2400));
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 1, 600), key(1, 1200, 2, 2400)}));
        makeTaps(draft);
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 1), key(1, 1200, 2)}));
    }

    void minesAndInvisibleNotesLeaveTheMusicAlone()
    {
        for (const NoteKind kind : {NoteKind::Mine, NoteKind::Invisible}) {
            const Draft start = allSelected({key(1, 0, 2)});
            Draft draft = start;
            setSelectionKind(draft, kind);
            QCOMPARE(draft.selection.notes.front().kind, kind);
            QVERIFY(soundTheSame(start, draft));
            setSelectionKind(draft, NoteKind::Normal);
            QCOMPARE(notesOf(draft), notesOf(start));
        }
    }

    void notesThatKeepTheirKindStaySelectedUnlessTheirSoundIsTaken()
    {
        Note mine = key(1, 0);
        mine.kind = NoteKind::Mine;
        Draft draft = allSelected({mine, key(2, 0, 2), background(0, 0, 1), background(0, 600, 3)});
        setSelectionKind(draft, NoteKind::Normal);
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 1), key(2, 0, 2), background(0, 600, 3)}));
        QCOMPARE(draft.selection.notes.toVector(), notesOf(draft));
    }

    void filtersCombine()
    {
        const Draft draft =
            draftOf({key(1, 0, 1), key(1, 800, 2, 100), key(2, 1200, 4), background(3, 1200, 1)});
        const Notes notes = notesOf(draft);
        const auto matching = [&](const NoteFilter& filter) {
            return notesMatching(draft.project, draft.chart(), draft.chart().notes, filter).toVector();
        };
        QCOMPARE(matching({.sounds = std::set<SoundId>{1}}), (Notes{notes[0], notes[2], notes[3]}));
        QCOMPARE(matching({.types = std::set{NoteType::Hold}}), Notes{notes[1]});
        QCOMPARE(matching({.noteValue = 12}), Notes{notes[1]});
        QCOMPARE(matching({.lanes = std::set{Lane::background()}, .noteValue = 8}), Notes{notes[3]});
    }

    void reassigningReachesTailsAndKeepsTheSelection()
    {
        Draft draft = draftOf({key(1, 0, 1), withTail(key(2, 0, 2, 600), 1)}, {key(1, 0, 1)});
        QCOMPARE(reassignSound(draft, 1, 3, Scope::Chart), 2U);
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 3), withTail(key(2, 0, 2, 600), 3)}));
        QCOMPARE(draft.selection.notes.toVector(), Notes{key(1, 0, 3)});
    }

    void anEditPastTheLastMeasureIsRefusedWhole()
    {
        Document document(songOf({{key(1, 0, 1)}}));
        document.select(everythingIn(document.state().chart()));
        const auto farAway = [](Draft& draft) { moveSelection(draft, {Position(1LL << 40)}); };
        QVERIFY_THROWS_EXCEPTION(Error, document.apply("Move", farAway));
        QCOMPARE(notesOf(document, 0), Notes{key(1, 0, 1)});
    }
};

CW_TEST_SUITE(NoteEditingTest)

} // namespace cw::test

#include "note_editing_test.moc"
