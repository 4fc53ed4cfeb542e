#include "tests/editor_fixture/editor_fixture.h"

namespace cw {

class FrameCostTest : public QObject {
    Q_OBJECT

    /// Of a frame nine tenths into a song of sixteenths.
    static FrameProfile frameOf(int measures, std::vector<Note> notes = {})
    {
        for (int index = 0; index < measures * 16; ++index)
            notes.push_back({.position = Position(index * 600), .lane = Lane::key(1), .sound = 1});
        test::EditorFixture editor(test::smallProject("beat-7k", notes));
        View view = editor.session().view();
        view.bottom = static_cast<double>(measures * countsPerMeasure) * 9 / 10;
        editor.session().setView(view);
        editor.timeline().repaint();
        return editor.timeline().lastFrame();
    }

private slots:
    void tenTimesTheLengthCostsTheSame()
    {
        const FrameProfile brief = frameOf(200);
        const FrameProfile tenfold = frameOf(2'000);
        QVERIFY(brief.notesDrawn > 0);
        QCOMPARE(tenfold.notesInChart, 10 * brief.notesInChart);
        QCOMPARE(tenfold.notesDrawn, brief.notesDrawn);
        QCOMPARE(tenfold.measuresDrawn, brief.measuresDrawn);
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
