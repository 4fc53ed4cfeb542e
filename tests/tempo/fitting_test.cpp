#include "core/tempo/tap_tempo.h"
#include "core/tempo/tempo_editing.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"
#include "tests/tempo/grooves.h"

namespace cw {

class FittingTest : public QObject {
    Q_OBJECT

    static Draft songAt120(std::vector<Event> events = {})
    {
        return {projectOf({.timing = Timing(120, {}, std::move(events))})};
    }

    static double musicTimeOf(const Draft& draft, int measure)
    {
        return draft.chart().musicOffset + draft.chart().timing.seconds(Position(measure * countsPerMeasure));
    }

private slots:
    void unevenTapsWithABeatLeftOutGiveTheTempo()
    {
        TapTempo taps;
        taps.tap(3);
        QVERIFY(!taps.beats());
        for (int beat = 1; beat < 32; ++beat) {
            if (beat != 9)
                taps.tap(3 + beat * 0.4 + (beat % 3 - 1) * 0.02);
        }
        CW_COMPARE_NEAR(taps.beats()->bpm, 150, 0.2);
        CW_COMPARE_NEAR(taps.beats()->offsetSeconds, 3, 0.01);
    }

    void aPauseOrAStepBackStartsAfreshAndABounceIsNoTap()
    {
        TapTempo taps;
        for (const double seconds : {0.0, 1.0, 2.0, 10.0, 10.0, 10.5})
            taps.tap(seconds);
        QCOMPARE(taps.beats()->bpm, 120.0);
        taps.tap(4);
        QCOMPARE(taps.count(), 1U);
    }

    void anEmptyChartStartsBeforeTheMusicWithABarLineOnTheFirstBeat()
    {
        Draft draft =
            songAt120({{Position(9600), EventKind::Tempo, 99}, {Position(9600), EventKind::Scroll, 2}});
        fitToBeats(draft, {150, 2});
        QCOMPARE(draft.chart().musicOffset, -1.2);
        QCOMPARE(musicTimeOf(draft, 2), 2.0);
        QCOMPARE(draft.chart().timing.events().size(), 1U);
        fitToBeats(draft, {150, 0.001});
        QCOMPARE(draft.chart().musicOffset, 0.001);
    }

    void aChartWithNotesMovesByLessThanABeat()
    {
        Draft draft = songAt120();
        draft.chart().notes = NoteList().changed({.added = {{.lane = Lane::key(0)}}});
        draft.chart().musicOffset = 3;
        fitToBeats(draft, {120, 0.52});
        QCOMPARE(draft.chart().musicOffset, 3.02);
    }

    void aMovedBarLineLeavesThePinnedOnesWhereTheyAre()
    {
        Draft draft = songAt120();
        moveBarLine(draft, 4, 0.2);
        moveBarLine(draft, 8, -0.3);
        moveBarLine(draft, 6, 0.1);
        moveBarLine(draft, 0, 0.05);
        moveBarLine(draft, 4, -0.1);
        for (const auto& [measure, seconds] : {std::pair{0, 0.05}, {4, 8.1}, {6, 12.25}, {8, 16.1}})
            CW_COMPARE_NEAR(musicTimeOf(draft, measure), seconds, 0.0001);
        QCOMPARE(draft.chart().timing.events().size(), 3U);
    }

    void stopsAndATempoOnTheFirstLineStretchToo()
    {
        Draft draft = songAt120({{Position(), EventKind::Tempo, 60}, {Position(2400), EventKind::Stop, 48}});
        moveBarLine(draft, 1, 0.5);
        CW_COMPARE_NEAR(musicTimeOf(draft, 1), 5.5, 0.0001);
    }

    void aBarLineCannotPassAPinnedOne()
    {
        Draft draft = songAt120({{Position(2 * 9600), EventKind::Tempo, 120}});
        for (const double seconds : {-2.0, 2.0, 50.0, std::nan("")})
            QCOMPARE(test::refusalOf([&] { moveBarLine(draft, 1, seconds); }), "bar-line-too-far");
    }
};

CW_TEST_SUITE(FittingTest)

} // namespace cw

#include "fitting_test.moc"
