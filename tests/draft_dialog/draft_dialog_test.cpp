#include "tests/demo/song/demo_song.h"
#include "tests/editing/editing_fixture.h"
#include "ui/draft/install.h"

namespace cw::test {

class DraftDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aNewDifficultyIsOneUndoStep()
    {
        EditingFixture editor(demo::demoSong());
        installDraft(editor.workbench());
        const Project before = editor.session().project();
        editor.fillNextDialog({{"name", "Mine"}, {"layout", "4k"}, {"density", "3"}, {"seed", "9"}});
        editor.press("Ctrl+Shift+D");
        QCOMPARE(editor.session().project().charts.size(), before.charts.size() + 1);
        QCOMPARE(editor.session().project().chartLabel(editor.chart()), "Mine");
        QCOMPARE(editor.chart().layout->id, "4k");
        const std::size_t notes = countNotes(editor.chart().notes).playable;
        QVERIFY(notes > 150 && notes < 190 && editor.chart().linked);
        editor.trigger("edit.undo");
        QVERIFY(editor.session().project() == before);
    }

    void aTimeRangeChangesThisChartThereAlone()
    {
        EditingFixture editor(demo::demoSong());
        installDraft(editor.workbench());
        const Project before = editor.session().project();
        const Range range{Position(4 * countsPerMeasure), Position(8 * countsPerMeasure)};
        editor.session().setTimeRange(range);
        editor.fillNextDialog({{"density", "2"}});
        editor.press("Ctrl+Shift+D");
        const NoteChanges changes = before.charts[0].notes.changesTo(editor.chart().notes);
        QVERIFY(!changes.empty());
        QVERIFY(range.contains(changes.added.front().position) &&
                range.contains(changes.added.back().position));
        QVERIFY(editor.session().project().charts[1] == before.charts[1]);
    }

    void escapeChangesNothing()
    {
        EditingFixture editor(demo::demoSong());
        installDraft(editor.workbench());
        bool opened = false;
        editor.answerNextDialog([&](QWidget& dialog) {
            opened = true;
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.press("Ctrl+Shift+D");
        QVERIFY(opened && !editor.session().document().canUndo());
    }
};

CW_TEST_SUITE(DraftDialogTest)

} // namespace cw::test

#include "draft_dialog_test.moc"
