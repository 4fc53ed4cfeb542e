#include "tests/files/files_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace cw {

using namespace test;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void init() { clearApplicationData(); }

    void aNewSongHasTheChosenLayout()
    {
        FilesFixture editor;
        editor.expect([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "First");
            QTest::keyClicks(dialog.findChild<QComboBox*>(), "6k");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        editor.press("Ctrl+N");
        QCOMPARE(editor.chart().layout->id, "6k");
        QCOMPARE(editor.session().name(), "First");
    }

    void theDemoOpensUntitled()
    {
        FilesFixture editor;
        editor.trigger("file.demo");
        QVERIFY(!editor.chart().notes.empty() && editor.session().file().path.empty());
    }

    void aFileOpensOnceAndJoinsTheRecentList()
    {
        const Scratch disk;
        FilesFixture editor;
        const auto file = disk.write("R&B.bms", easyBms);
        editor.expectFileDialog(file);
        editor.press("Ctrl+O");
        QCOMPARE(editor.session().file().path, file);
        editor.open(disk.path());
        QCOMPARE(editor.tabCount(), 1U);
        editor.press("Ctrl+W");

        QTRY_COMPARE(QSettings().value("recentFiles").toStringList(), QStringList{toQString(file)});
        QMenu* recent = editor.workbench().actions().find("file.recent")->menu();
        recent->popup({});
        QVERIFY(recent->actions().first()->text().endsWith("R&&B.bms"));
        editor.press("Down, Return");
        QCOMPARE(editor.tabCount(), 1U);
    }

    void aDroppedFolderIsOneUntitledProject()
    {
        const Scratch disk;
        disk.write("easy.bms", easyBms);
        disk.write("hard.bms", hardBms);
        FilesFixture editor;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(toQString(disk.path()))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(editor.tabCount(), 1U);
        QCOMPARE(editor.session().project().charts.size(), 2U);
        QVERIFY(editor.session().file().path.empty());
    }

    void aPackIsExplainedAndTheRestStillOpen()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.expect("<b>.chartpack: is an encrypted pack, which only the game can open", "OK");
        editor.workbench().open(
            {toQString(disk.write("<b>.chartpack", "CHARTPAK")), toQString(disk.write("a.bms", easyBms))});
        QTRY_VERIFY(editor.hasAnsweredAll());
        QCOMPARE(editor.tabCount(), 1U);
    }

    void anImportedDifficultyIsOneUndoStep()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("easy.bms", easyBms));
        const Project before = editor.session().project();
        editor.expectFileDialog(disk.write("hard.bms", hardBms));
        editor.trigger("file.import");
        QCOMPARE(editor.session().chartIndex(), 1U);
        QCOMPARE(editor.session().project().chartLabel(editor.chart()), "Hard");
        QVERIFY(editor.chart().linked);
        editor.press("Ctrl+Z");
        QVERIFY(editor.session().project() == before);
    }

    void anOutsideChangeIsReloaded()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        for (const char* title : {"Second", "The third"}) {
            QTest::qWait(300);
            disk.write("a.bms", bmsWith("", title));
            QTRY_COMPARE(editor.session().project().field(editor.chart(), Field::Title), title);
            QVERIFY(!editor.session().isModified());
        }
        QFile::remove(disk / "a.bms");
        QTRY_VERIFY(editor.session().isModified());
    }

    void anOutsideChangeAsksAboutUnsavedEdits()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        editor.addNote();
        editor.expect("has unsaved edits", "Keep my edits");
        disk.write("a.bms", bmsWith(""));
        QTRY_VERIFY(editor.hasAnsweredAll());
        editor.press("Ctrl+Z");
        QVERIFY(editor.notes().size() == 2 && editor.session().isModified());

        editor.expect("has unsaved edits", "Cancel");
        disk.write("a.bms", bmsWith("", "Theirs"));
        QTRY_VERIFY(editor.hasAnsweredAll());
        editor.expect("since it was opened", "Cancel");
        editor.press("Ctrl+S");
        QCOMPARE(readFile(disk / "a.bms"), bmsWith("", "Theirs"));

        editor.expect("has unsaved edits", "Reload, and lose them");
        disk.write("a.bms", bmsWith("#00111:01"));
        QTRY_COMPARE(editor.notes().size(), 1U);
    }
};

CW_TEST_SUITE(OpeningTest)

} // namespace cw

#include "opening_test.moc"
