#include "core/edit/bookmarks.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/formats/bms/hidden_lines.h"
#include "core/model/diagnostic.h"
#include "tests/edit/songs.h"

namespace cw::test {

class MeasureEditingTest : public QObject {
    Q_OBJECT

    static Notes afterThreeQuarters(MeasureChange change)
    {
        Draft draft = draftOf({key(1, 4800, 1), key(2, 8400, 2), key(3, 9600, 3)});
        setMeasureLength(draft, {0, 0.75}, change);
        return notesOf(draft);
    }

private slots:
    void theFourWaysToShortenAMeasure()
    {
        using enum MeasureChange;
        QCOMPARE(afterThreeQuarters(KeepTime), (Notes{key(1, 4800, 1), key(2, 8400, 2), key(3, 9600, 3)}));
        QCOMPARE(afterThreeQuarters(KeepPlace), (Notes{key(1, 4800, 1), key(3, 7200, 3), key(2, 8400, 2)}));
        QCOMPARE(afterThreeQuarters(CutOverflow), (Notes{key(1, 4800, 1), key(3, 7200, 3)}));
        QCOMPARE(afterThreeQuarters(Scale), (Notes{key(1, 3600, 1), key(2, 6300, 2), key(3, 7200, 3)}));
    }

    void lengthsOfNoWholeCountKeepEverySoundOnTime()
    {
        for (const double factor : {1.0 / 7, 0.333, 0.00000125}) {
            const Draft start = draftOf({key(1, 600, 1, 9000), key(2, 9600, 2), key(3, 96000, 3)});
            Draft draft = start;
            setMeasureLength(draft, {0, factor}, MeasureChange::KeepTime, 3);
            QVERIFY(soundTheSame(start, draft));
            setMeasureLength(draft, {0, 1}, MeasureChange::KeepTime, 3);
            QCOMPARE(draft.project, start.project);
        }
    }

    void insertedMeasuresMoveEverythingAndAreRecorded()
    {
        Draft draft = draftOf({key(1, 0, 1, 12000), key(2, 9600, 2)});
        draft.chart().origin = Origin{.bytes = std::string("#BPM 120")};
        setMeasureLength(draft, {1, 0.5}, MeasureChange::KeepTime);
        setBookmark(draft, {Position(9600), "Chorus"});
        const Project before = draft.project;
        insertMeasures(draft, 1, 2, warpHiddenLines);
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 1, 31200), key(2, 28800, 2)}));
        QCOMPARE(draft.chart().timing.measures().factor(3), 0.5);
        QVERIFY(bookmarkAt(draft.chart(), Position(28800)));
        removeMeasures(draft, 1, 2, warpHiddenLines);
        QCOMPARE(draft.chart().origin->measureShifts, (std::vector<MeasureShift>{{1, 2}, {1, -2}}));
        draft.chart().origin = before.charts[0].origin;
        QCOMPARE(draft.project, before);
    }

    void removedTimeLeavesItsLastTempoInForce()
    {
        Draft draft = draftOf({key(1, 0, 1, 3000), key(2, 2400, 2), key(3, 4800, 3)});
        setEvent(draft, {Position(2400), EventKind::Tempo, 150});
        setEvent(draft, {Position(3000), EventKind::Tempo, 180});
        setEvent(draft, {Position(3000), EventKind::Stop, 48});
        removeTime(draft, {Position(2400), Position(4800)});
        QCOMPARE(notesOf(draft), (Notes{key(1, 0, 1, 2400), key(3, 2400, 3)}));
        QCOMPARE(draft.chart().timing.events(),
                 (std::vector<Event>{{Position(2400), EventKind::Tempo, 180}}));
    }

    void nonsenseIsRefused()
    {
        Draft draft = draftOf({});
        for (const double factor : {0.0, -1.0, std::nan(""), 1e300})
            QVERIFY_THROWS_EXCEPTION(Error, setMeasureLength(draft, {0, factor}, MeasureChange::Scale));
        QVERIFY_THROWS_EXCEPTION(Error, insertMeasures(draft, 5, std::numeric_limits<int>::max()));
        QVERIFY_THROWS_EXCEPTION(Error, removeMeasures(draft, -1, 1));
    }
};

CW_TEST_SUITE(MeasureEditingTest)

} // namespace cw::test

#include "measure_editing_test.moc"
