#include "tests/demo/song/demo_song.h"
#include "tests/editing/editing_fixture.h"
#include "ui/draft/install.h"

#include <set>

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

    void theOtherDifficultiesAreFollowedUnlessTheBoxIsCleared()
    {
        std::vector<Note> notes;
        for (int beat = 4; beat < 44; ++beat) {
            const Position position(beat * countsPerBeat);
            notes.push_back({.position = position, .lane = Lane::key(1), .sound = 1});
            notes.push_back({.position = position, .lane = Lane::background(), .sound = 2});
        }
        Project project = smallProject("beat-7k", notes);
        project.sounds.update([](SoundTable& sounds) {
            sounds[1].source = SoundFile{"bass.wav"};
            sounds[2].source = SoundFile{"lead.wav"};
        });
        EditingFixture editor(project);
        installDraft(editor.workbench());
        const auto soundsDrafted = [&](bool clearsBox) {
            editor.answerNextDialog([&](QWidget& dialog) {
                QTest::keyClicks(dialog.findChild<QWidget*>("density"), "2");
                if (clearsBox)
                    QTest::keyClick(dialog.findChild<QWidget*>("follows"), Qt::Key_Space);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            editor.press("Ctrl+Shift+D");
            std::set<SoundId> sounds;
            for (const Note& note : editor.chart().notes) {
                if (note.isPlayable())
                    sounds.insert(note.sound);
            }
            editor.trigger("edit.undo");
            return sounds;
        };
        QCOMPARE(soundsDrafted(false), std::set<SoundId>{1});
        QCOMPARE(soundsDrafted(true), std::set<SoundId>{2});
    }

    void aSecondDraftGetsANameOfItsOwn()
    {
        EditingFixture editor(demo::demoSong());
        installDraft(editor.workbench());
        for (const char* name : {"Draft", "Draft 2"}) {
            editor.fillNextDialog({{"density", "2"}});
            editor.press("Ctrl+Shift+D");
            QCOMPARE(editor.session().project().chartLabel(editor.chart()), name);
        }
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
