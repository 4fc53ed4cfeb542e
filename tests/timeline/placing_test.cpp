#include "tests/editor_fixture/editor_fixture.h"

namespace cw {

using test::EditorFixture;
using test::smallProject;

class PlacingTest : public QObject {
    Q_OBJECT

    static constexpr Lane first = Lane::key(1);
    static constexpr Lane second = Lane::key(2);
    static constexpr Position beat{countsPerBeat};

private slots:
    void clickSnapsToQuintuplet()
    {
        EditorFixture editor(smallProject("4k"));
        editor.setGrid(20);
        editor.click(first, Position(500));
        QCOMPARE(editor.notes(), (std::vector<Note>{{.position = Position(480), .lane = first, .sound = 1}}));
        editor.session().undo();
        QVERIFY(editor.notes().empty());
    }

    void clickSnapsToSeptupletExactly()
    {
        EditorFixture editor(smallProject());
        editor.setGrid(28);
        editor.click(first, Position(1380));
        QCOMPARE(editor.notePositions(), std::vector{Position(1371) + Position::ratio(3, 7)});
    }

    void twoGridsMeetInOneNote()
    {
        Project project = smallProject();
        project.charts[0].timing = Timing(173, {}, {});
        EditorFixture editor(project);
        editor.click(first, beat);
        editor.setGrid(12);
        editor.click(first, beat);
        QCOMPARE(editor.notePositions(), std::vector{beat});
    }

    void aFineGridTakesNotesUnderANeighboursBox()
    {
        EditorFixture editor(smallProject());
        editor.setGrid(64);
        editor.click(first, beat);
        editor.click(first, beat + Position(150));
        QCOMPARE(editor.notePositions(), (std::vector{beat, beat + Position(150)}));
    }

    void draggingDrawsAHoldInEitherDirection()
    {
        EditorFixture editor(smallProject());
        editor.drag({editor.point(first, beat), editor.point(first, beat + beat)});
        editor.drag({editor.point(second, beat + beat), editor.point(second, beat)});
        QCOMPARE(editor.notes(),
                 (std::vector<Note>{{.position = beat, .length = beat, .lane = first, .sound = 1},
                                    {.position = beat, .length = beat, .lane = second, .sound = 1}}));
    }

    void aHoldDrawnBelowTheStartStopsThere()
    {
        EditorFixture editor(smallProject());
        editor.drag({editor.point(first, beat), editor.point(first, Position()) + QPoint(0, 200)});
        QCOMPARE(editor.notes(), (std::vector<Note>{{.length = beat, .lane = first, .sound = 1}}));
    }

    void aHoldDraggedOutOfATapKeepsItsSound()
    {
        EditorFixture editor(smallProject("beat-7k", {{.position = beat, .lane = first, .sound = 3}}));
        editor.drag({editor.point(first, beat), editor.point(first, beat + beat)});
        QCOMPARE(editor.notes(),
                 (std::vector<Note>{{.position = beat, .length = beat, .lane = first, .sound = 3}}));
    }

    void modifiersPlaceInvisibleNotesAndMines()
    {
        EditorFixture editor(smallProject());
        editor.click(first, beat, Qt::ControlModifier);
        editor.click(second, beat, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.notes().at(0).kind, NoteKind::Invisible);
        QCOMPARE(editor.notes().at(1).kind, NoteKind::Mine);
        QCOMPARE(editor.notes().at(1).damage(), 10.0);
    }

    void aNoteTakesTheBackgroundSoundAndGivesItBack()
    {
        const std::vector<Note> song{{.position = beat, .sound = 2}};
        EditorFixture editor(smallProject("beat-7k", song));
        std::vector<SoundId> heard;
        connect(&editor.workbench(), &Workbench::auditionRequested,
                [&](const Note& note) { heard.push_back(note.sound); });
        editor.click(first, beat);
        QCOMPARE(editor.notes(), (std::vector<Note>{{.position = beat, .lane = first, .sound = 2}}));
        QCOMPARE(heard, std::vector<SoundId>{2});
        editor.click(first, beat, {}, Qt::RightButton);
        QCOMPARE(editor.notes(), song);
    }

    void aQuickRightDragRemovesAllThatItCrosses()
    {
        std::vector<Note> notes;
        for (int step = 1; step <= 4; ++step)
            notes.push_back({.position = Position(step * 1200), .lane = Lane::key(step)});
        EditorFixture editor(smallProject("beat-7k", notes));
        editor.drag({editor.point(Lane::key(1), Position(1200)), editor.point(Lane::key(4), Position(4800))},
                    {}, Qt::RightButton);
        QVERIFY(editor.notes().empty());
    }

    void aDragThatMissesItsNoteAddsNothingToTheSong()
    {
        EditorFixture editor(smallProject());
        editor.drag({editor.point(Lane::background(), beat), editor.point(first, beat)});
        editor.drag({editor.point(first, beat), editor.point(Lane::background(), beat)});
        QVERIFY(!editor.session().isModified());
    }

    void shiftDragPaintsARunAsOneStep()
    {
        EditorFixture editor(smallProject());
        editor.trigger("tool.advanceSound");
        editor.drag({editor.point(first, beat), editor.point(first, Position(3000)),
                     editor.point(second, Position(3600))},
                    Qt::ShiftModifier);
        QCOMPARE(editor.notes(),
                 (std::vector<Note>{{.position = beat, .lane = first, .sound = 1},
                                    {.position = Position(3000), .lane = first, .sound = 2},
                                    {.position = Position(3600), .lane = second, .sound = 3}}));
        editor.session().undo();
        QVERIFY(editor.notes().empty());
    }

    void shiftRightClickPicksUpTheSound()
    {
        EditorFixture editor(smallProject("beat-7k", {{.position = beat, .lane = first, .sound = 3}}));
        editor.click(first, beat, Qt::ShiftModifier, Qt::RightButton);
        QCOMPARE(editor.session().currentSound(), 3U);
        QCOMPARE(editor.notes().size(), 1U);
    }

    void aTempoIsTypedInPlace()
    {
        EditorFixture editor(smallProject());
        editor.drag({editor.point(EventKind::Tempo, beat)});
        editor.type("-4");
        editor.press("Return");
        QVERIFY(editor.chart().timing.events().empty());
        editor.press("Ctrl+A");
        editor.type("187.5");
        editor.press("Return");
        QCOMPARE(editor.chart().timing.events(), (std::vector<Event>{{beat, EventKind::Tempo, 187.5}}));
    }

    void scrubbingATempoPastAnotherLeavesThatOne()
    {
        Project project = smallProject();
        project.charts[0].timing =
            Timing(120, {}, {{beat, EventKind::Tempo, 150}, {beat + beat, EventKind::Tempo, 160}});
        EditorFixture editor(project);
        QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.point(EventKind::Tempo, beat));
        for (int step = 0; step < 20; ++step)
            editor.press("Up");
        editor.press("Return");
        QCOMPARE(editor.chart().timing.events(),
                 (std::vector<Event>{{beat, EventKind::Tempo, 170}, {beat + beat, EventKind::Tempo, 160}}));
    }

    void aMeasureLengthIsTypedInPlace()
    {
        const Position bar(countsPerMeasure);
        EditorFixture editor(smallProject("beat-7k", {{.position = bar, .lane = first, .sound = 1}}));
        QTest::mouseDClick(&editor.timeline(), Qt::LeftButton, {}, editor.rulerPoint(beat));
        editor.type("3/4");
        editor.press("Return");
        editor.press("Return");
        QCOMPARE(editor.chart().timing.measures().factor(0), 0.75);
        QCOMPARE(editor.notePositions(), std::vector{bar});
    }
};

CW_TEST_SUITE(PlacingTest)

} // namespace cw

#include "placing_test.moc"
