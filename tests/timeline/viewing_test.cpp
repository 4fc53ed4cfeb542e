#include "tests/editor_fixture/editor_fixture.h"
#include "ui/theme/colours.h"

namespace cw {

using test::EditorFixture;
using test::smallProject;

class ViewingTest : public QObject {
    Q_OBJECT

    static Project sixteenths(int measures)
    {
        std::vector<Note> notes(measures * 16, {.lane = Lane::key(1), .sound = 1});
        for (int index = 0; index < measures * 16; ++index)
            notes[index].position = Position(index * 600);
        return smallProject("beat-7k", notes);
    }

    static QRgb colourAt(EditorFixture& editor, QPoint point)
    {
        return editor.timeline().grab().toImage().pixel(point);
    }

    static void turnWheel(Timeline& timeline, QPoint point, int notches, Qt::KeyboardModifiers modifiers)
    {
        QWheelEvent event(point, point, {}, {0, 120 * notches}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&timeline, &event);
    }

private slots:
    void aFrameTouchesOnlyWhatIsVisible()
    {
        EditorFixture editor(sixteenths(900));
        editor.session().reveal(Position(800 * countsPerMeasure));
        editor.timeline().repaint();
        const FrameProfile& frame = editor.timeline().lastFrame();
        QCOMPARE(frame.notesInChart, 14'400U);
        QVERIFY(frame.notesDrawn > 40 && frame.notesDrawn < 70);
        QVERIFY(frame.measuresDrawn <= 6);
    }

    void tinyMeasuresCostNoMoreThanRowsOfPixels()
    {
        std::vector<MeasureLength> lengths(20'000, {.factor = 0.0001});
        for (int measure = 0; measure < std::ssize(lengths); ++measure)
            lengths[measure].measure = measure;
        Project project = smallProject();
        project.charts[0].timing = Timing(120, Measures(lengths), {});
        EditorFixture editor(project);
        editor.timeline().repaint();
        QVERIFY(editor.timeline().lastFrame().measuresDrawn <= editor.timeline().height());
    }

    void aHoldFromFarOffScreenIsDrawnAndCanBeClicked()
    {
        Project project = sixteenths(200);
        const Note hold{.length = Position(190 * countsPerMeasure), .lane = Lane::key(4), .sound = 2};
        project.charts[0].notes = project.charts[0].notes.changed({.added = {hold}});
        EditorFixture editor(project);
        const Position middle(150 * countsPerMeasure + 300);
        const QPoint onHold = editor.point(hold.lane, middle);
        QVERIFY(colourAt(editor, onHold) != colourAt(editor, editor.point(Lane::key(6), middle)));
        editor.click(hold.lane, middle);
        QCOMPARE(editor.session().selection().notes.toVector(), std::vector{hold});
    }

    void aNoteJustAboveTheTopEdgeIsPainted()
    {
        EditorFixture editor(smallProject("beat-7k", {{.position = Position(96'000), .lane = Lane::key(1)}}));
        View view = editor.session().view();
        view.pixelsPerMeasure = countsPerMeasure;
        view.bottom = 96'000 - editor.timeline().height() - 3;
        editor.session().setView(view);
        editor.timeline().repaint();
        QCOMPARE(editor.timeline().lastFrame().notesDrawn, 1U);
    }

    void aGhostFollowsThePointer()
    {
        EditorFixture editor(smallProject());
        const QPoint point = editor.point(Lane::key(2), Position(2400));
        const QPoint onGhost = point + QPoint(20, 3);
        const QRgb empty = colourAt(editor, onGhost);
        QTest::mouseMove(editor.window().windowHandle(), editor.timeline().mapTo(&editor.window(), point));
        QVERIFY(colourAt(editor, onGhost) != empty);
        editor.press("F2");
        QCOMPARE(colourAt(editor, onGhost), empty);
    }

    void theGridReachesAnEmptyColumnOnceANoteIsThere()
    {
        EditorFixture editor(sixteenths(20));
        const Lane far = Lane::background(15);
        const auto hasBarLine = [&](Lane lane) {
            const QImage shown = editor.onScreen(editor.timeline());
            return shown.pixel(editor.point(lane, Position(countsPerMeasure))) == colours().barLine;
        };
        QVERIFY(hasBarLine(Lane::background(7)) && !hasBarLine(Lane::background(8)));
        editor.click(far, Position(2400));
        QCOMPARE(editor.notes()[5].lane, far);
        QVERIFY(hasBarLine(Lane::background(17)) && !hasBarLine(Lane::background(18)));
        editor.click(far, Position(2400), {}, Qt::RightButton);
        QVERIFY(!hasBarLine(far));
    }

    void aGhostOrABoxBeyondTheGridLeavesNoTrail()
    {
        EditorFixture editor(sixteenths(20));
        Timeline& timeline = editor.timeline();
        const QPoint far = editor.point(Lane::background(15), Position(2400));
        const QPoint near = editor.point(Lane::key(3), Position(4800));
        const auto showsAt = [&](QPoint point) {
            const QImage shown = editor.onScreen(timeline);
            QTest::qCompare(shown, timeline.grab().toImage(), "shown", "afresh", __FILE__, __LINE__);
            return shown.pixel(point);
        };
        const auto moveTo = [&](QPoint point) {
            QTest::mouseMove(editor.window().windowHandle(), timeline.mapTo(&editor.window(), point));
        };
        const QPoint probe = far - QPoint(20, 0);
        moveTo(near);
        const QRgb empty = showsAt(probe);
        moveTo(far);
        QVERIFY(showsAt(probe) != empty);
        editor.press("PgUp");
        showsAt(probe);
        moveTo(near);
        QCOMPARE(showsAt(probe), empty);

        editor.press("F2");
        QTest::mousePress(&timeline, Qt::LeftButton, {}, near);
        QTest::mouseMove(&timeline, far + QPoint(9, 9));
        QVERIFY(showsAt(probe) != empty);
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, far);
        QCOMPARE(showsAt(probe), empty);
    }

    void notesTakeTheColourOfTheirLaneOrValue()
    {
        EditorFixture editor(sixteenths(1));
        const QPoint onNote = editor.point(Lane::key(1), Position(1200)) + QPoint(20, 0);
        QCOMPARE(colourAt(editor, onNote), colours().lane(LaneRole::WhiteKey));
        editor.trigger("view.colourByValue");
        QCOMPARE(colourAt(editor, onNote), noteValueColour(8));
    }

    void theWheelScrollsAndZoomsAboutThePointer()
    {
        EditorFixture editor(sixteenths(20));
        const Position place(10 * countsPerMeasure);
        const QPoint point = editor.point(Lane::key(1), place);
        turnWheel(editor.timeline(), point, 4, Qt::ControlModifier);
        QCOMPARE(editor.session().view().pixelsPerMeasure, 512.0);
        QVERIFY(std::abs(editor.point(Lane::key(1), place).y() - point.y()) <= 1);
        const double before = editor.session().view().bottom;
        turnWheel(editor.timeline(), point, 1, {});
        QTRY_COMPARE(qRound(editor.session().view().bottom - before), countsPerBeat);
    }

    void theMiddleButtonPans()
    {
        EditorFixture editor(sixteenths(20));
        const double before = editor.session().view().bottom;
        editor.drag({{300, 100}, {300, 356}}, {}, Qt::MiddleButton);
        QCOMPARE(editor.session().view().bottom - before, 9600.0);
    }

    void theViewFollowsThePlayhead()
    {
        EditorFixture editor(sixteenths(20));
        editor.session().setPlayhead(15.0 * countsPerMeasure);
        QVERIFY(editor.session().view().range().contains(Position(15 * countsPerMeasure)));
    }

    void aFarBackgroundColumnScrollsIntoViewBesideTheKeys()
    {
        const Note far{.position = Position(2400), .lane = Lane::background(150), .sound = 1};
        EditorFixture editor(smallProject("beat-7k", {far}));
        editor.drag({editor.point(far.lane, far.position), editor.point(Lane::key(2), far.position)});
        QCOMPARE(editor.notes().at(0).lane, Lane::key(2));
    }
};

CW_TEST_SUITE(ViewingTest)

} // namespace cw

#include "viewing_test.moc"
