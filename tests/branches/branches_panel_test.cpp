#include "core/formats/bms/bms.h"
#include "core/io/files.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/branches/branches_panel.h"
#include "ui/branches/install.h"
#include "ui/files/install.h"

#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace cw {

namespace {

constexpr std::string_view nested =
    "#BPM 120\n#WAV01 a.wav\n#00011:01\n#RANDOM 3\n#IF 1\n#00012:01\n#ENDIF\n#IF 2\n"
    "#00013:01\n#SWITCH 2\n#CASE 1\n#SKIP\n#DEF\n#00014:01\n#ENDSW\n#ENDIF\n";

/// The editor on a BMS file, with one of the panels open.
class BranchEditor : public test::EditorFixture {
public:
    explicit BranchEditor(std::string_view bytes, const QString& panel = "branches")
        : EditorFixture(readBms(bytes, {"a.bms"}).project, {installBranches}),
          m_panel(dynamic_cast<LivePanel*>(workbench().showPanel(panel)))
    {
        session().setFile({"/songs/a.bms"});
    }

    QTreeWidget& tree()
    {
        std::ignore = test::comesTrue([&] { return m_panel->isUpToDate(); });
        QCoreApplication::processEvents();
        return *m_panel->findChild<QTreeWidget*>();
    }

    void pick(const QString& text)
    {
        const QTreeWidgetItem* row = tree().findItems(text, Qt::MatchRecursive).value(0);
        QVERIFY(row);
        tree().scrollToItem(row);
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualItemRect(row).center());
    }

    QComboBox& target() { return *tree().parent()->findChild<QComboBox*>(); }
    void pressButton(const QString& name)
    {
        QTest::mouseClick(tree().parent()->findChild<QPushButton*>(name), Qt::LeftButton);
    }

    QString lanes()
    {
        std::string names;
        for (const Note& note : notes())
            names += chart().layout->lanes[note.lane.index()].name;
        return QString::fromStdString(names);
    }

    QString saved() { return QString::fromStdString(writeBms(session().project(), {}).bytes); }

private:
    LivePanel* m_panel;
};

} // namespace

class BranchesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aClickShowsABranchAndThoseAroundIt()
    {
        BranchEditor editor(nested);
        QCOMPARE(editor.lanes(), "12");
        editor.pick("#DEF");
        QCOMPARE(editor.lanes(), "134");
        editor.pick("None of these");
        QCOMPARE(editor.lanes(), "1");
        QVERIFY(!editor.session().isModified());
        QCOMPARE(editor.saved().toStdString(), nested);
        editor.session().undo();
        QCOMPARE(editor.lanes(), "134");
    }

    void newNotesGoWhereTheUserSays()
    {
        BranchEditor editor(nested);
        editor.session().setCurrentSound(1);
        editor.press("F3");
        editor.click(Lane::key(5), Position(0));
        QTest::keyClick(&editor.target(), Qt::Key_Down);
        editor.click(Lane::key(0), Position(0));
        QCOMPARE(editor.lanes(), "S125");

        editor.pick("#IF 2");
        QCOMPARE(editor.lanes(), "135");
        QCOMPARE(editor.target().currentText(), "Shared notes");
        QVERIFY(editor.session().isModified());
        QVERIFY(editor.saved().contains("#00015:01\n#RANDOM 3\n#IF 1\n#00012:01\n#00016:01\n#ENDIF"));
        for (int step = 0; step < 3; ++step)
            editor.session().undo();
        QCOMPARE(editor.saved().toStdString(), nested);
    }

    void theSelectionMovesIntoANewBlock()
    {
        BranchEditor editor("#BPM 120\n#00003:0080\n#00011:01\n#00012:01\n");
        editor.press("F2");
        editor.click(Lane::key(2), Position(0));
        editor.session().select({editor.session().selection().notes, editor.chart().timing.events()});
        editor.answerNextDialog([&](QWidget&) {
            editor.type("3");
            editor.press("Return");
        });
        editor.pressButton("branches.add");
        QCOMPARE(editor.target().currentText(), "#IF 1, line 6");
        editor.pressButton("branches.move");
        QCOMPARE(editor.saved(),
                 "#BPM 120\n#00011:01\n#RANDOM 3\n#IF 1\n#00003:0080\n#00012:01\n#ENDIF\n#IF 2\n#ENDIF\n"
                 "#IF 3\n#ENDIF\n#ENDRANDOM\n");
        editor.pick("#IF 3");
        QCOMPARE(editor.lanes(), "1");
    }

    void aBlockIsRemovedAndItsShownBranchStays()
    {
        BranchEditor editor(nested);
        QTest::keyClick(&editor.target(), Qt::Key_Down);
        editor.pressButton("branches.remove");
        QCOMPARE(editor.saved(), "#BPM 120\n#WAV01 a.wav\n#00011:01\n#00012:01\n");
        editor.press("Esc");
        editor.session().undo();
        QCOMPARE(editor.saved().toStdString(), std::string(nested));
    }

    void aBranchThatWouldLoseWorkStays()
    {
        BranchEditor editor(nested);
        editor.session().edit("Quieter", [](Draft& draft) {
            Note quiet = draft.chart().notes.back();
            quiet.volume = 50;
            draft.chart().notes = draft.chart().notes.changed({{draft.chart().notes.back()}, {quiet}});
        });
        QString message;
        editor.answerNextDialog([&](QWidget& dialog) {
            message = dynamic_cast<QMessageBox&>(dialog).text();
            dialog.close();
        });
        editor.pick("#IF 2");
        QVERIFY(message.contains("would lose work"));
        QCOMPARE(editor.lanes(), "12");
    }

    void anotherSongResetsThePanel()
    {
        BranchEditor editor(nested);
        QCOMPARE(editor.tree().topLevelItemCount(), 1);
        editor.workbench().addSession(test::smallProject());
        QCOMPARE(editor.tree().topLevelItemCount(), 0);
        QVERIFY(!editor.workbench().actions().find("file.encoding.GBK")->isEnabled());
    }

    void thePanelOpensWithAFileThatHasBranches()
    {
        test::EditorFixture editor(test::smallProject(), {installBranches});
        QCoreApplication::processEvents();
        QVERIFY(!editor.window().findChild<BranchesPanel*>());
        editor.workbench().addSession(readBms(nested, {}).project);
        QTRY_VERIFY(editor.window().findChild<BranchesPanel*>());
    }

    void keptLinesAreListed()
    {
        BranchEditor editor("#BPM 120\n#VOLWAV <b>90\n#001A6:01\n#002A6:02\n", "keptLines");
        QCOMPARE(editor.tree().topLevelItem(0)->child(0)->text(2), "<b>90");
        QCOMPARE(editor.tree().topLevelItem(1)->text(0), "Channel A6 (2)");
    }

    void anImportIsReadAfreshInAnEncodingUnlessItHasEdits()
    {
        const QTemporaryDir folder;
        const std::filesystem::path file = toPath(folder.filePath("a.sm"));
        writeFile(file, "#TITLE:Caf\xE9;#BPMS:0=60;#NOTES:dance-single:::1::1000;");
        test::EditorFixture editor({installFiles, installBranches});
        editor.workbench().setCloseGuard({});
        editor.workbench().open({toQString(file)});
        editor.trigger("file.encoding.windows-1252");
        QCOMPARE(editor.session().project().song->at(Field::Title), "Café");

        editor.click(Lane::key(2), Position(2400));
        editor.answerNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.trigger("file.encoding.GBK");
        QCOMPARE(editor.notes().size(), 2U);
    }

    void reopeningWithAnEncodingMendsTheTitle()
    {
        const std::string bytes = "#BPM 120\n#TITLE Caf\xE9\n";
        BranchEditor editor(bytes);
        editor.trigger("file.encoding.windows-1252");
        QCOMPARE(editor.session().project().song->at(Field::Title), "Café");
        QVERIFY(editor.workbench().actions().find("file.encoding.windows-1252")->isChecked());
        QVERIFY(!editor.session().isModified());
        QCOMPARE(writeBms(editor.session().project(), {}).bytes, bytes);
    }
};

CW_TEST_SUITE(BranchesPanelTest)

} // namespace cw

#include "branches_panel_test.moc"
