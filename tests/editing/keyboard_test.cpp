#include "core/edit/images.h"
#include "core/io/files.h"
#include "tests/editing/editing_fixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QTemporaryDir>
#include <QTimer>

namespace cw::test {

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aRunOf24thsWithAHoldIsTheSameByMouseAndByKeyboard()
    {
        const Project song = smallProject("6k", {background(0, 400, 2), background(0, 1200, 3)});
        std::string byMouse;
        {
            EditingFixture editor(song);
            editor.setGrid(24);
            for (int step = 0; step < 6; ++step)
                editor.click(Lane::key(1 + step), Position(step * 400));
            editor.drag(
                {editor.point(Lane::key(2), Position(2400)), editor.point(Lane::key(2), Position(3600))});
            byMouse = editor.bms();
        }
        EditingFixture editor(song);
        editor.setGrid(24);
        editor.pressAll("E 1 Up 2 Up 3 Up 4 Up 5 Up 6 Up 2 Up Up Up Shift+2");
        QCOMPARE(countNotes(editor.chart().notes).holds, 1U);
        QCOMPARE(editor.notes().size(), 7U);
        QCOMPARE(editor.bms(), byMouse);
    }

    void stepEntryPicksASoundAndTogglesTheNote()
    {
        EditingFixture editor(smallProject("6k", {background(0, 4800, 1), background(1, 4800, 2)}));
        editor.pressAll("E Ctrl+Up Right 3");
        QCOMPARE(editor.notes(), (Notes{key(3, 4800, 2), background(0, 4800, 1)}));
        editor.press("3");
        QCOMPARE(editor.notes(), (Notes{background(0, 4800, 1), background(1, 4800, 2)}));
    }

    void withoutStepEntryADigitPlacesNothing()
    {
        EditingFixture editor(smallProject());
        editor.press("1");
        QVERIFY(editor.notes().empty());
    }

    void shiftedDigitsDealOutTheSelectionAndPlayIt()
    {
        EditingFixture editor(
            smallProject("6k", {background(0, 0, 1), background(0, 600, 2), background(0, 1200, 3)}));
        Notes heard;
        connect(&editor.workbench(), &Workbench::auditionRequested,
                [&](const Note& note) { heard.push_back(note); });
        editor.pressAll("Ctrl+A Shift+4 Shift+2");
        QCOMPARE(heard, (Notes{key(4, 0, 1), key(2, 600, 2)}));
        QCOMPARE(editor.selected(), Notes{background(0, 1200, 3)});
        editor.pressAll("Ctrl+A 6");
        QCOMPARE(editor.notes(), (Notes{key(6, 0, 1), key(6, 600, 2), key(6, 1200, 3)}));
    }

    void zeroSkipsMinesAndInvisibleNotes()
    {
        EditingFixture editor(smallProject("6k"));
        editor.click(Lane::key(1), Position(600));
        editor.click(Lane::key(2), Position(600), Qt::ControlModifier);
        editor.click(Lane::key(3), Position(600), Qt::ControlModifier | Qt::ShiftModifier);
        editor.pressAll("Ctrl+A 0");
        const NoteCounts counts = countNotes(editor.chart().notes);
        QCOMPARE((std::array{counts.playable, counts.invisible, counts.mines, counts.background}),
                 (std::array<std::size_t, 4>{0, 1, 1, 1}));
    }

    void deleteKeepsTheSoundAndShiftDeleteDoesNot()
    {
        EditingFixture editor(smallProject("6k", {key(1, 600, 2)}));
        editor.pressAll("Ctrl+A Del");
        QCOMPARE(editor.notes(), Notes{background(0, 600, 2)});
        editor.pressAll("Ctrl+Z Shift+Del");
        QVERIFY(editor.notes().empty());
    }

    void keysMoveMirrorAndLengthen()
    {
        EditingFixture editor(smallProject("6k", {key(1, 600, 2)}));
        editor.pressAll("Ctrl+A Down Down Up Up Right M L Shift+Down");
        QCOMPARE(editor.notes(), Notes{key(5, 1200, 2, 1800)});
        editor.pressAll("S Ctrl+Right Ctrl+Right");
        QCOMPARE(editor.notes(), Notes{key(1, 1200, 2)});
    }

    void resnapFarIntoAnOddTempoMovesNothing()
    {
        EditingFixture editor(
            songFromBms("#BPM 133.33\r\n#WAV01 a.wav\r\n#90011:00010000000100000000000100000001\r\n"));
        editor.pressAll("Ctrl+A Q");
        QCOMPARE(editor.selected().size(), 4U);
        QVERIFY(!editor.session().document().canUndo());
    }

    void selectsTheSameSoundAndReplacesIt()
    {
        EditingFixture editor(smallProject("6k", {key(1, 600, 2), key(2, 1200, 1), background(0, 96000, 2)}));
        editor.press("F2");
        editor.click(Lane::key(1), Position(600));
        editor.press("Ctrl+Shift+A");
        QCOMPARE(editor.selected(), (Notes{key(1, 600, 2), background(0, 96000, 2)}));
        editor.fillNextDialog({{"to", "c.wav"}});
        editor.press("Ctrl+H");
        QCOMPARE(editor.notes(), (Notes{key(1, 600, 3), key(2, 1200, 1), background(0, 96000, 3)}));
    }

    void selectsByLaneAndNoteValue()
    {
        EditingFixture editor(smallProject("6k", {key(1, 800), key(2, 800), key(2, 1200)}));
        editor.answerNextDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QCheckBox*>("2"), Qt::Key_Space);
            QTest::keySequence(dialog.findChild<QWidget*>("value"), QKeySequence::SelectAll);
            QTest::keyClicks(dialog.findChild<QWidget*>("value"), "12\r");
        });
        editor.press("Ctrl+F");
        QCOMPARE(editor.selected(), Notes{key(2, 800)});
    }

    void dialogsStretchAndChangeMeasures()
    {
        EditingFixture editor(smallProject("6k", {key(1, 0), key(2, 1200), key(3, 14400)}));
        editor.press("Ctrl+A");
        editor.fillNextDialog({{"top", "2"}, {"bottom", "3"}});
        editor.trigger("notes.stretch");
        QCOMPARE(editor.notes(), (Notes{key(1, 0), key(2, 800), key(3, 9600)}));
        editor.fillNextDialog({{"length", "3/4"}, {"change", "Scale"}});
        editor.trigger("time.measureLength");
        QCOMPARE(editor.notes(), (Notes{key(1, 0), key(2, 600), key(3, 7200)}));
        editor.fillNextDialog({{"count", "2"}, {"first", "1"}});
        editor.press("Ins");
        QCOMPARE(editor.notes().back(), key(3, 26400));
        editor.fillNextDialog({});
        editor.trigger("time.removeMeasures");
        QCOMPARE(editor.notes(), Notes{key(3, 19200)});
    }

    void aBadMeasureLengthKeepsItsDialogOpen()
    {
        EditingFixture editor(smallProject());
        QString fault;
        editor.answerNextDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QWidget*>("length"), "3/0\r");
            fault = dialog.isVisible() ? dialog.findChild<QLabel*>("fault")->text() : QString();
            dialog.close();
        });
        editor.trigger("time.measureLength");
        QVERIFY(fault.contains("3/4"));
        QVERIFY(!editor.session().document().canUndo());
    }

    void aTimeRangeIsRemovedAndInserted()
    {
        EditingFixture editor(smallProject("6k", {key(1, 1200), key(2, 4800)}));
        editor.press("F1");
        editor.drag({editor.point(Lane::key(3), Position(600)), editor.point(Lane::key(3), Position(3000))});
        editor.press("Ctrl+Ins");
        QCOMPARE(editor.notes(), (Notes{key(1, 3600), key(2, 7200)}));
        editor.press("Ctrl+Del");
        QCOMPARE(editor.notes(), (Notes{key(1, 1200), key(2, 4800)}));
    }

    void bookmarksAreNamedVisitedAndRemoved()
    {
        EditingFixture editor(smallProject());
        editor.pressAll("Up Up");
        editor.fillNextDialog({{"name", "Chorus"}});
        editor.press("B");
        QCOMPARE(*editor.chart().bookmarks, (std::vector<Bookmark>{{Position(1200), "Chorus"}}));
        editor.pressAll("Home Alt+Up");
        QCOMPARE(editor.session().cursor(), Position(1200));
        editor.press("Shift+B");
        QVERIFY(editor.chart().bookmarks->empty());
    }

    void anImageIsAddedAtTheCursor()
    {
        const QTemporaryDir folder;
        writeFile(toPath(folder.filePath("sky.png")), "picture");
        Project song = smallProject();
        song.folder = toPath(folder.path());
        EditingFixture editor(song);
        editor.press("Up");
        editor.answerNextDialog([&](QWidget& dialog) {
            editor.pickNextFile(folder.filePath("sky.png"));
            QTest::keyClicks(dialog.findChild<QWidget*>("layer"), "A\r");
        });
        editor.trigger("time.image");
        QCOMPARE(editor.chart().timing.events(),
                 (std::vector<Event>{{Position(600), EventKind::LayerImage, 0, 1}}));
        QCOMPARE(imageName(editor.chart(), 1), "sky.png");
    }

    void everyActionIsSafeWithNoFileAndOnAnEmptyChart()
    {
        EditingFixture editor;
        QTimer dismisser;
        dismisser.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
        });
        dismisser.start(1);
        const auto triggerAll = [&] {
            int enabled = 0;
            for (const ActionTable::Entry& entry : editor.workbench().actions().entries()) {
                if (entry.spec.menu != Menu::File && entry.spec.menu != Menu::Help &&
                    entry.action->isEnabled()) {
                    entry.action->trigger();
                    ++enabled;
                }
            }
            return enabled;
        };
        const int withoutFile = triggerAll();
        QVERIFY(!editor.workbench().actions().find("edit.paste")->isEnabled());
        editor.workbench().addSession(smallProject());
        QVERIFY(triggerAll() > withoutFile);
        while (editor.session().document().canUndo())
            editor.session().undo();
        QCOMPARE(editor.session().project(), smallProject());
    }
};

CW_TEST_SUITE(KeyboardTest)

} // namespace cw::test

#include "keyboard_test.moc"
