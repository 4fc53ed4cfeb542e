#include "tests/editor_fixture/editor_fixture.h"

namespace cw {

class FrameCostTest : public QObject {
    Q_OBJECT

    static Project sixteenths(int measures, std::vector<Note> notes = {})
    {
        for (int index = 0; index < measures * 16; ++index)
            notes.push_back({.position = Position(index * 600), .lane = Lane::key(1), .sound = 1});
        return test::smallProject("beat-7k", notes);
    }

    /// Of a frame nine tenths into the song.
    static FrameProfile frameOf(int measures, std::vector<Note> notes = {})
    {
        test::EditorFixture editor(sixteenths(measures, std::move(notes)));
        View view = editor.session().view();
        view.bottom = static_cast<double>(measures * countsPerMeasure) * 9 / 10;
        editor.session().setView(view);
        editor.timeline().repaint();
        return editor.timeline().lastFrame();
    }

    /// What the timeline paints for one press of Page Up.
    static QRegion paintedByPageUp(int windowWidth)
    {
        struct PaintWatch : QObject {
            QRegion painted;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                if (event->type() == QEvent::Paint)
                    painted += static_cast<QPaintEvent*>(event)->region();
                return false;
            }
        } watch;
        test::EditorFixture editor(sixteenths(20));
        editor.window().resize(windowWidth, 1'000);
        QTest::mouseMove(editor.window().windowHandle(), {9, 9});
        QCoreApplication::processEvents();
        editor.timeline().installEventFilter(&watch);
        editor.press("PgUp");
        QCoreApplication::processEvents();
        return watch.painted;
    }

private slots:
    void aWiderWindowAddsNothingToAPageJump()
    {
        const QRegion painted = paintedByPageUp(1'600);
        QCOMPARE(painted.rectCount(), 1);
        QCOMPARE(paintedByPageUp(3'840), painted);
    }

    void tenTimesTheLengthCostsTheSame()
    {
        const FrameProfile brief = frameOf(200);
        const FrameProfile tenfold = frameOf(2'000);
        QVERIFY(brief.notesDrawn > 0);
        QCOMPARE(tenfold.notesInChart, 10 * brief.notesInChart);
        QCOMPARE(tenfold.notesDrawn, brief.notesDrawn);
        QCOMPARE(tenfold.measuresDrawn, brief.measuresDrawn);
    }

    void aClickRepaintsOnlyTheRowsThatItChanges()
    {
        test::EditorFixture editor(sixteenths(20));
        for (const int counts : {2'400, 24'000}) {
            editor.click(Lane::key(3), Position(counts));
            QCoreApplication::processEvents();
        }
        QCOMPARE(editor.notes().size(), 20 * 16 + 2U);
        const std::size_t drawn = editor.timeline().lastFrame().notesDrawn;
        QVERIFY2(drawn > 0 && drawn <= 10, qPrintable(QString::number(drawn)));
        editor.timeline().repaint();
        QVERIFY(editor.timeline().lastFrame().notesDrawn > 40);
    }

    void aSongLongHoldCostsOneNote()
    {
        const Note hold{.length = Position(2'000 * countsPerMeasure), .lane = Lane::key(4), .sound = 2};
        QCOMPARE(frameOf(2'000, {hold}).notesDrawn, frameOf(2'000).notesDrawn + 1);
    }
};

CW_TEST_SUITE(FrameCostTest)

} // namespace cw

#include "frame_cost_test.moc"
