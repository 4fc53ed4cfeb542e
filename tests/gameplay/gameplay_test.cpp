#include "core/gameplay/judge.h"
#include "core/gameplay/recording.h"
#include "core/gameplay/scroll_map.h"
#include "tests/support/suite.h"

#include <random>

namespace cw {

namespace {

/// At 60 BPM, so that a beat is a second.
Chart chartAtSixty(std::vector<Note> notes)
{
    return {.timing = Timing(60, {}, {}), .notes = NoteList(std::move(notes))};
}

Note keyNoteAt(double seconds, SoundId sound = 1, NoteKind kind = NoteKind::Normal)
{
    return {.position = Position(std::llround(seconds * countsPerBeat)),
            .lane = Lane::key(1),
            .sound = sound,
            .kind = kind};
}

} // namespace

class GameplayTest : public QObject {
    Q_OBJECT

private slots:
    void scrollFactorsStretchAndReverseDistance()
    {
        const ScrollMap map(
            Timing(120, {}, {{Position(100), EventKind::Scroll, 2}, {Position(200), EventKind::Scroll, -1}}));
        QCOMPARE(map.distanceAt(-50), -50.0);
        QCOMPARE(map.distanceAt(150), 200.0);
        QCOMPARE(map.distanceAt(300), 200.0);
        QCOMPARE(ScrollMap(Timing(120, {}, {{Position(), EventKind::Scroll, 0.5}})).distanceAt(-50), -25.0);
    }

    void spacingIsInterpolated()
    {
        const ScrollMap map(Timing(
            120, {}, {{Position(100), EventKind::Spacing, 1}, {Position(300), EventKind::Spacing, 3}}));
        QCOMPARE((std::vector{map.spacingAt(0), map.spacingAt(200), map.spacingAt(900)}),
                 (std::vector{1.0, 2.0, 3.0}));
    }

    void rangesHoldWhatIsOnScreenAndLittleElse()
    {
        std::mt19937 random(5);
        std::vector<Event> events(40);
        for (int index = 0; index < 40; ++index)
            events[index] = {Position(index * 500), EventKind::Scroll, static_cast<double>(random() % 6) - 2};
        const ScrollMap map(Timing(120, {}, events));
        for (int now = 0; now < 20'000; now += 777) {
            const std::vector<Range> ranges = map.rangesWithin(now, 1000);
            for (int counts = now; counts < 22'000; counts += 37) {
                const double distance = std::abs(map.distanceAt(counts) - map.distanceAt(now));
                const bool listed = std::ranges::any_of(
                    ranges, [&](Range range) { return range.contains(Position(counts)); });
                QVERIFY(listed ? distance <= 1003 : distance > 1000);
            }
        }
    }

    void pressesAreJudgedByTheirDistance()
    {
        Judge judge(chartAtSixty({keyNoteAt(1), keyNoteAt(2), keyNoteAt(3), keyNoteAt(4), keyNoteAt(5)}),
                    Position());
        for (const double seconds : {1.01, 1.96, 3.1, 3.85})
            QCOMPARE(judge.press(1, seconds).size(), 1U);
        QCOMPARE(judge.score().bestCombo, 3);
        QVERIFY(!judge.isFinished());
        QVERIFY(judge.advance(6).empty());
        QCOMPARE(judge.score().counts, (std::array{1, 1, 1, 1, 1}));
        QCOMPARE(judge.score().histogram[Scorecard::middleBin - 4], 1);
        QCOMPARE(judge.score().meanError(), -0.02);
        QVERIFY(judge.isFinished());
    }

    void aPressFarFromAnyNoteDoesNothing()
    {
        Judge judge(chartAtSixty({keyNoteAt(1), keyNoteAt(3)}), Position(2 * countsPerBeat));
        QVERIFY(judge.press(1, 2.5).empty());
        QVERIFY(judge.press(2, 3).empty());
        QVERIFY(!judge.score().last);
    }

    void layeredNotesSoundTogetherAndCountOnce()
    {
        Judge judge(chartAtSixty({keyNoteAt(1, 1), keyNoteAt(1, 2)}), Position());
        QCOMPARE(judge.press(1, 1).size(), 2U);
        QCOMPARE(judge.score().combo, 1);
    }

    void aHoldMustBeKeptToItsEnd()
    {
        Note hold = keyNoteAt(1);
        hold.length = Position(countsPerBeat);
        hold.tailSound = 7;
        for (const double up : {1.5, 1.95, 3.0}) {
            Judge judge(chartAtSixty({hold}), Position());
            QCOMPARE(judge.press(1, 1), std::vector{hold});
            const std::vector<Note> tail = judge.release(1, up);
            QCOMPARE(tail.empty() ? noSound : tail[0].sound, up == 1.5 ? noSound : 7);
            QCOMPARE(judge.score().count(Judgement::Miss), up == 1.5 ? 1 : 0);
        }
    }

    void minesHurtOnlyUnderAKeyAndInvisibleNotesOnlySound()
    {
        Judge judge(chartAtSixty({keyNoteAt(1, 1, NoteKind::Mine), keyNoteAt(2, 2, NoteKind::Invisible),
                                  keyNoteAt(3, 3, NoteKind::Mine)}),
                    Position());
        QCOMPARE(judge.press(1, 2).at(0).sound, 2U);
        QVERIFY(!judge.score().last);
        QVERIFY(judge.advance(3.01).empty());
        QCOMPARE(judge.score().count(Judgement::Miss), 1);
    }

    void slowPlayKeepsTheWindowsOfTheWallClock()
    {
        Judge judge(chartAtSixty({keyNoteAt(1)}), Position(), 0.5);
        QCOMPARE(judge.press(1, 1.02).size(), 1U);
        QCOMPARE(judge.score().last, Judgement::Great);
    }

    void recordingSnapsBothEnds()
    {
        const Timing timing(120, {}, {{Position(2400), EventKind::Tempo, 60}});
        QCOMPARE(recordedNote(timing, Grid{8}, 2, 0.98, 1.2),
                 (Note{.position = Position(3600), .lane = Lane::key(2)}));
        QCOMPARE(recordedNote(timing, Grid{8}, 2, 0.98, 2.1).length, Position(2400));
    }
};

CW_TEST_SUITE(GameplayTest)

} // namespace cw

#include "gameplay_test.moc"
