#include "tests/editor_fixture/editor_fixture.h"

namespace cw {

using test::EditorFixture;
using test::smallProject;

class DraggingTest : public QObject {
    Q_OBJECT

    static constexpr Position beat{countsPerBeat};
    static constexpr Position later{2 * countsPerBeat};
    static constexpr Note tap{.position = beat, .lane = Lane::key(1), .sound = 1};
    static constexpr Note hold{.position = beat, .length = beat, .lane = Lane::key(3), .sound = 2};

    static std::vector<Note> selected(EditorFixture& editor)
    {
        return editor.session().selection().notes.toVector();
    }

private slots:
    void clickSelectsAndControlToggles()
    {
        EditorFixture editor(smallProject("beat-7k", {tap, hold}));
        editor.press("F2");
        editor.click(tap.lane, beat);
        QCOMPARE(selected(editor), std::vector{tap});
        editor.click(hold.lane, Position(3600), Qt::ControlModifier);
        QCOMPARE(selected(editor), (std::vector{tap, hold}));
        editor.click(tap.lane, beat, Qt::ControlModifier);
        QCOMPARE(selected(editor), std::vector{hold});
        editor.click(Lane::key(6), later);
        QVERIFY(selected(editor).empty());
        QCOMPARE(editor.session().cursor(), later);
        QVERIFY(!editor.session().isModified());
    }

    void aBoxSelectsWhatItTouches()
    {
        EditorFixture editor(smallProject("beat-7k", {tap, hold}));
        editor.press("F2");
        editor.drag({editor.point(Lane::key(0), Position(3000)), editor.point(Lane::key(5), Position(4000))});
        QCOMPARE(selected(editor), std::vector{hold});
    }

    void aDragBetweenLanesKeepsTheTimeOfASound()
    {
        EditorFixture editor(smallProject("beat-7k", {{.position = beat, .sound = 1}}));
        editor.drag({editor.point(Lane::background(), beat), editor.point(Lane::background(), Position(3000)),
                     editor.point(tap.lane, later)});
        QCOMPARE(editor.notes(), std::vector{tap});
    }

    void aDragAlongALaneMovesUnlessTimeIsLocked()
    {
        EditorFixture editor(smallProject("beat-7k", {tap}));
        editor.press("F2");
        editor.drag({editor.point(tap.lane, beat), editor.point(tap.lane, later)});
        QCOMPARE(editor.notePositions(), std::vector{later});
        editor.press("D");
        editor.drag({editor.point(tap.lane, later), editor.point(tap.lane, beat)});
        QCOMPARE(editor.notePositions(), std::vector{later});
    }

    void aHoldDraggedBelowTheStartStopsThere()
    {
        EditorFixture editor(smallProject("beat-7k", {hold}));
        editor.press("F2");
        editor.drag({editor.point(hold.lane, later), editor.point(hold.lane, Position())});
        QCOMPARE(editor.notePositions(), std::vector{Position()});
        QCOMPARE(editor.notes().at(0).length, beat);
    }

    void controlDragDuplicates()
    {
        EditorFixture editor(smallProject("beat-7k", {tap}));
        editor.press("F2");
        editor.drag({editor.point(tap.lane, beat), editor.point(tap.lane, later)}, Qt::ControlModifier);
        QCOMPARE(editor.notePositions(), (std::vector{beat, later}));
    }

    void shiftDragResizesEitherEnd()
    {
        EditorFixture editor(smallProject("beat-7k", {hold}));
        editor.press("F2");
        editor.drag({editor.point(hold.lane, later), editor.point(hold.lane, Position(6000))},
                    Qt::ShiftModifier);
        editor.drag({editor.point(hold.lane, beat), editor.point(hold.lane, Position(1200))},
                    Qt::ShiftModifier);
        QCOMPARE(editor.notes().at(0).position, Position(1200));
        QCOMPARE(editor.notes().at(0).end(), Position(6000));
    }

    void escapeDropsADrag()
    {
        EditorFixture editor(smallProject("beat-7k", {tap}));
        QTest::mousePress(&editor.timeline(), Qt::LeftButton, {}, editor.point(tap.lane, beat));
        editor.press("Esc");
        QTest::mouseRelease(&editor.timeline(), Qt::LeftButton, {}, editor.point(hold.lane, beat));
        QCOMPARE(editor.notes(), std::vector{tap});
    }

    void theRulerDragsOutATimeRange()
    {
        EditorFixture editor(smallProject("beat-7k", {tap, {.position = later, .sound = 3}}));
        editor.drag({editor.rulerPoint(later), editor.rulerPoint(beat)});
        QCOMPARE(editor.session().timeRange(), (Range{beat, later}));
        QCOMPARE(selected(editor), std::vector{tap});
    }

    void aClickOnAMeasuresNumberGoesToItsBarLine()
    {
        EditorFixture editor(smallProject());
        const Position barLine(countsPerMeasure);
        editor.drag({editor.rulerPoint(barLine) - QPoint(0, Geometry::rulerLabelHeight - 2)});
        QCOMPARE(editor.session().cursor(), barLine);
        editor.drag({editor.rulerPoint(barLine + beat)});
        QCOMPARE(editor.session().cursor(), barLine + beat);
    }

    void aClickOnTheRulerDropsWhatARangeSelectedAndNothingElse()
    {
        EditorFixture editor(smallProject("beat-7k", {tap}));
        editor.drag({editor.rulerPoint(later), editor.rulerPoint(beat)});
        editor.drag({editor.rulerPoint(later)});
        QVERIFY(selected(editor).empty());
        editor.press("F2");
        editor.click(tap.lane, beat);
        editor.drag({editor.rulerPoint(Position())});
        QCOMPARE(selected(editor), std::vector{tap});
    }

    void undoScrollsBackToWhatItUndoes()
    {
        EditorFixture editor(smallProject());
        const Position far(50 * countsPerMeasure);
        editor.click(tap.lane, far);
        const View then = editor.session().view();
        editor.press("Home");
        QVERIFY(!editor.session().view().range().contains(far));
        editor.session().undo();
        QCOMPARE(editor.session().view(), then);
    }
};

CW_TEST_SUITE(DraggingTest)

} // namespace cw

#include "dragging_test.moc"
