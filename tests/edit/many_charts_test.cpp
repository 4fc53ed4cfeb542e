#include "core/edit/linking.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/selecting.h"
#include "tests/edit/songs.h"

namespace cw::test {

/// Twenty linked charts, long enough for their work to be shared between threads.
class ManyChartsTest : public QObject {
    Q_OBJECT

    static constexpr int charts = 20;
    static constexpr int notesInEach = 3'000;

    /// The same music in each, in lanes of its own.
    static Notes notesOfChart(int chart, std::int64_t start = 0)
    {
        Notes notes;
        for (int index = 0; index < notesInEach; ++index)
            notes.push_back(key((index + chart) % 6, start + index * 600, 1 + index % 3));
        return notes;
    }

    static Project manyCharts()
    {
        std::vector<Notes> lists(charts);
        for (int chart = 0; chart < charts; ++chart)
            lists[chart] = notesOfChart(chart);
        return songOf(lists);
    }

private slots:
    void aNewSoundAndItsUndoCopyTwoChunksOfEachAtMost()
    {
        const Project song = manyCharts();
        Document document(song);
        document.apply("Edit", [](Draft& draft) { placeNote(draft, key(2, 900'300, 2)); });
        for (const std::size_t size : {notesInEach + 1, notesInEach}) {
            for (int chart = 0; chart < charts; ++chart) {
                const NoteList& notes = document.project().charts[chart].notes;
                QCOMPARE(notes.size(), size);
                QVERIFY(notes.chunksNotIn(song.charts[chart].notes) <= 2);
            }
            document.undo();
        }
    }

    void aChangeOfLaneCopiesNothingOfTheOthers()
    {
        const Project song = manyCharts();
        Document document(song);
        document.select({NoteList({key(0, 0, 1)})});
        QVERIFY(document.apply("Edit", [](Draft& draft) { moveSelection(draft, {.columns = 1}); }));
        for (int chart = 1; chart < charts; ++chart)
            QCOMPARE(document.project().charts[chart].notes.chunksNotIn(song.charts[chart].notes), 0U);
    }

    void allFollowAMoveOfEverythingInTheirOwnLanes()
    {
        Document document(manyCharts());
        document.select(everythingIn(document.state().chart()));
        document.apply("Edit", [](Draft& draft) { moveSelection(draft, {Position(600)}); });
        for (int chart = 0; chart < charts; ++chart)
            QCOMPARE(notesOf(document, chart), notesOfChart(chart, 600));
    }

    void anInsertedMeasureMovesEachOnce()
    {
        Document document(manyCharts());
        document.apply("Edit", [](Draft& draft) { insertMeasures(draft, 0, 1); });
        for (int chart = 0; chart < charts; ++chart)
            QCOMPARE(notesOf(document, chart), notesOfChart(chart, countsPerMeasure));
    }

    void onlyThoseThatDifferAreUnlinked()
    {
        Project song = manyCharts();
        for (int chart = 3; chart < charts; chart += 4)
            song.charts[chart].notes = song.charts[chart].notes.changed({.added = {background(0, 1, 2)}});
        unlinkChartsThatDiffer(song);
        for (int chart = 0; chart < charts; ++chart)
            QCOMPARE(song.charts[chart].linked, chart % 4 != 3);
    }
};

CW_TEST_SUITE(ManyChartsTest)

} // namespace cw::test

#include "many_charts_test.moc"
