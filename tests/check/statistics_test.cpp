#include "core/check/statistics.h"
#include "tests/check/checked_song.h"

namespace cw::test {

class StatisticsTest : public QObject {
    Q_OBJECT

    static Chart chartOf(std::vector<Note> notes, Timing timing = Timing(120, {}, {}))
    {
        return {
            .layout = *findLayout("4k"), .timing = std::move(timing), .notes = NoteList(std::move(notes))};
    }

private slots:
    void ratesCountEachStackOnce()
    {
        const Statistics statistics =
            statisticsOf(chartOf({keyNote(1, 0, 1), keyNote(1, 0, 2), backgroundNote(1, 1), keyNote(1, 3, 1),
                                  keyNote(2, 4, 1), keyNote(3, 4, 1, 4)}));
        QCOMPARE(statistics.counts.playable, 4U);
        QCOMPARE(statistics.notesByLane, (std::vector<std::size_t>{0, 2, 1, 1, 0, 0}));
        QCOMPARE(statistics.perSecond, (std::vector<double>{0, 0, 1, 1, 2, 0, 0}));
        QCOMPARE(statistics.seconds, 6.0);
        QCOMPARE(statistics.meanPerSecond, 2.0);
        // The busiest second straddles two whole ones.
        QCOMPARE(statistics.peakPerSecond, 3U);
        QCOMPARE(statistics.peakPosition, onBeat(3));
    }

    void aSteadyStreamPeaksAtItsRate()
    {
        std::vector<Note> notes;
        notes.reserve(1000);
        for (int beat = 0; beat < 1000; ++beat)
            notes.push_back(keyNote(1, beat, 1));
        QCOMPARE(statisticsOf(chartOf(notes, Timing(180, {}, {}))).peakPerSecond, 3U);
    }

    void emptyAndEndlessChartsStaySmall()
    {
        QCOMPARE(statisticsOf(chartOf({})).perSecond, std::vector<double>{0});
        const Statistics endless = statisticsOf(chartOf(
            {keyNote(1, 0, 1), keyNote(1, 1, 1)}, Timing(1e-9, {}, {{onBeat(0), EventKind::Stop, 1e18}})));
        QVERIFY(endless.perSecond.size() <= Statistics::mostIntervals);
        QCOMPARE(endless.peakPerSecond, 1U);
    }

    void theTempoRangeSkipsInvalidTempos()
    {
        const Statistics statistics = statisticsOf(chartOf(
            {}, Timing(120, {}, {{onBeat(0), EventKind::Tempo, 0}, {onBeat(1), EventKind::Tempo, 200}})));
        QCOMPARE(statistics.slowestBpm, 120.0);
        QCOMPARE(statistics.fastestBpm, 200.0);
    }

    void theSuggestedTotalHasAFloor()
    {
        std::vector<Note> notes;
        notes.reserve(1000);
        for (int beat = 0; beat < 1000; ++beat)
            notes.push_back(keyNote(1, beat, 1));
        QCOMPARE(statisticsOf(chartOf({notes[0]})).suggestedTotal, 260.0);
        QCOMPARE(statisticsOf(chartOf(notes)).suggestedTotal, 461.0);
    }
};

CW_TEST_SUITE(StatisticsTest)

} // namespace cw::test

#include "statistics_test.moc"
