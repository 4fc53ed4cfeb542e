#include "core/edit/clip.h"
#include "core/edit/note_editing.h"
#include "tests/edit/songs.h"

namespace cw::test {

class ClipTest : public QObject {
    Q_OBJECT

    static Project copied(const Draft& draft)
    {
        return clipOf(draft.project, draft.chart(), draft.selection);
    }
    static Project cut(Draft& draft)
    {
        Project clip = copied(draft);
        eraseItems(draft, draft.selection, Erasing::KeepSound);
        return clip;
    }

private slots:
    void pastingInPlaceNeverDoubles()
    {
        const Notes notes{withTail(key(1, 0, 1, 600), 2), background(2, 0, 3)};
        Draft draft = allSelected(notes);
        QCOMPARE(paste(draft, copied(draft), {}), 0U);
        QCOMPARE(notesOf(draft), notes);
        const Project clip = cut(draft);
        paste(draft, clip, {}, Pasting::Move);
        QCOMPARE(notesOf(draft), notes);
    }

    void cutAndPasteElsewhereMovesTheSound()
    {
        Draft draft = allSelected({withTail(key(1, 0, 1, 600), 2)});
        const Project clip = cut(draft);
        QCOMPARE(paste(draft, clip, Position(2400), Pasting::Move), 0U);
        QCOMPARE(notesOf(draft), Notes{withTail(key(1, 2400, 1, 600), 2)});
    }

    void cutAndPasteOntoTheSameSoundsLeavesTheMusicAlone()
    {
        const Draft start = draftOf({key(1, 0, 1), background(0, 2400, 4)}, {key(1, 0, 1)});
        Draft draft = start;
        const Project clip = cut(draft);
        paste(draft, clip, Position(2400), Pasting::Move);
        QCOMPARE(notesOf(draft), (Notes{background(0, 0, 1), key(1, 2400, 4)}));
    }

    void cuttingOneOfTwoEqualSoundsMovesOnlyThatOne()
    {
        Draft draft = draftOf({background(0, 0, 1), background(1, 0, 1)}, {background(1, 0, 1)});
        const Project clip = cut(draft);
        paste(draft, clip, Position(600), Pasting::Move);
        QCOMPARE(notesOf(draft), (Notes{background(0, 0, 1), background(1, 600, 1)}));
    }

    void aPastedBackgroundSoundLeavesKeyNotesInTheirLanes()
    {
        Draft draft = draftOf({key(1, 0, 1)});
        paste(draft, copied(allSelected({background(0, 0, 1)})), {});
        QCOMPARE(notesOf(draft), Notes{key(1, 0, 1)});
    }

    void aPatternTakesWhatIsThere()
    {
        const Draft start = draftOf({key(1, 2400, 3)});
        Draft draft = start;
        paste(draft, copied(allSelected({key(1, 0, 1), key(2, 600, 2)})), Position(2400), Pasting::Pattern);
        QCOMPARE(notesOf(draft), (Notes{key(1, 2400, 3), key(2, 3000)}));
    }

    void anotherSongBringsTheSoundsThatAreMissing()
    {
        Draft other = allSelected({key(1, 600, 1), key(6, 600, 2)});
        other.project.sounds = SoundTable{{}, {SoundFile{"C.OGG"}}, {SoundFile{"new.wav"}}};
        Draft draft = draftOf({});
        draft.chart().layout = *findLayout("4k");
        QCOMPARE(paste(draft, copied(other), Position(-9600)), 2U);
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 3), background(0, 0, 5)}));
        QCOMPARE(draft.project.sound(5).displayName(), "new.wav");
    }
};

CW_TEST_SUITE(ClipTest)

} // namespace cw::test

#include "clip_test.moc"
