#include "core/model/grid.h"
#include "core/model/timing.h"
#include "tests/support/suite.h"

namespace cw {

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void sevenSeptupletsMakeABeat()
    {
        const Position septuplet = Grid{28}.step();
        QCOMPARE(septuplet, Position(342) + Position::ratio(6, 7));
        Position sum;
        for (int index = 0; index < 7; ++index)
            sum = sum + septuplet;
        QCOMPARE(sum, Position(countsPerBeat));
        QCOMPARE(Position() - septuplet + septuplet, Position());
        QCOMPARE(septuplet.scaled(7, 2), Position(1200));
    }

    void slotsSurviveOddMeasures()
    {
        const Measures measures({{1, 0.333}, {2, 0.00000125}, {5, 52.5}});
        QCOMPARE(measures.start(2), Position(9600 + 3197));
        QCOMPARE(measures.span(2), 1);
        for (int measure = 0; measure < 8; ++measure) {
            for (const MeasureSlot slot :
                 {MeasureSlot{measure, 0, 1}, {measure, 6, 7}, {measure, 49151, 49152}})
                QCOMPARE(measures.slotOf(measures.position(slot)), slot);
        }
    }

    void aStretchedMeasureKeepsItsTrueDuration()
    {
        const Timing timing(120, Measures({{0, 0.333}}), {});
        QCOMPARE(timing.seconds(timing.measures().start(1)), 0.666);
        QCOMPARE(timing.seconds(timing.measures().start(2)), 2.666);
    }

    void notesSoundThenTempoChangesThenTheStopRuns()
    {
        const Position bar(countsPerMeasure);
        const Timing timing(120, {}, {{bar, EventKind::Stop, 48}, {bar, EventKind::Tempo, 60}});
        QCOMPARE(timing.seconds(bar), 2.0);
        QCOMPARE(timing.seconds(bar + Position(countsPerBeat)), 4.0);
        QCOMPARE(timing.tempoMap().countsAt(2.5), 9600.0);
        QCOMPARE(timing.tempoMap().countsAt(3.5), 10800.0);
    }

    void temposThatAreNotPositiveAreSkipped()
    {
        const Timing timing(120, {},
                            {{Position(1), EventKind::Tempo, 0}, {Position(2), EventKind::Stop, -5}});
        QCOMPARE(timing.seconds(Position(countsPerMeasure)), 2.0);
    }

    void theGridRestartsAtEachBarLine()
    {
        const Measures measures({{0, 0.3}});
        const Grid grid{4};
        QCOMPARE(grid.after(measures, Position(2400)), Position(2880));
        QCOMPARE(grid.before(measures, Position(2880)), Position(2400));
        QCOMPARE(grid.before(measures, Position()), Position());
        QCOMPARE(grid.nearest(measures, 5000), Position(5280));
        QCOMPARE(grid.nearest(measures, -900), Position());
        QCOMPARE(Grid{20}.nearest({}, 500), Position(480));
    }

    void noteValuesNameTheCoarsestGrid()
    {
        QCOMPARE(noteValue({}, Position(4800)), 4);
        QCOMPARE(noteValue({}, Position(3200)), 12);
        QCOMPARE(noteValue({}, Grid{28}.step()), 28);
    }

    void measureLengthsAreDecimalsOrFractions()
    {
        QCOMPARE(parseMeasureLength(" 3/4"), 0.75);
        QCOMPARE(parseMeasureLength("0.75"), 0.75);
        for (const char* invalid : {"0", "-1", "1/0", "nan", "1e300", "three"})
            QVERIFY2(!parseMeasureLength(invalid), invalid);
    }
};

CW_TEST_SUITE(TimingTest)

} // namespace cw

#include "timing_test.moc"
