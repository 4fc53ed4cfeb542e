#include "core/storage/recovery_copy.h"
#include "tests/files/files_fixture.h"
#include "ui/files/places.h"

#include <QDir>
#include <QTreeWidget>

namespace cw {

using namespace test;

namespace {

qsizetype recoveryCopyCount()
{
    return QDir(recoveryFolder()).entryList({"*.chartproj"}).size();
}

} // namespace

class PastWorkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { clearApplicationData(); }

    void theCopyLastsAsLongAsTheEditsAreUnsaved()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        editor.addNote();
        QTRY_COMPARE(recoveryCopyCount(), 1);
        editor.press("Ctrl+S");
        QTRY_COMPARE(recoveryCopyCount(), 0);
        editor.press("Ctrl+Z");
        QTRY_COMPARE(recoveryCopyCount(), 1);
        editor.expect("unsaved changes", "Discard");
        editor.press("Ctrl+W");
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void theNextStartOffersWhatWasLeft()
    {
        const Scratch disk;
        const auto file = disk.write("a.bms", easyBms);
        Project left;
        {
            FilesFixture crashed;
            crashed.workbench().addSession(smallProject());
            crashed.addNote();
            crashed.open(file);
            crashed.addNote();
            left = crashed.session().project();
            QTRY_COMPARE(recoveryCopyCount(), 2);
            std::filesystem::copy(recoveryFolder(), disk / "at the crash");
        }
        clearApplicationData();
        std::filesystem::copy(disk / "at the crash", recoveryFolder());
        FilesFixture editor([](ScriptedUser& user) { user.expect("a.bms", "Later"); });
        QTRY_VERIFY(editor.hasAnsweredAll());
        editor.open(file);
        editor.expect("Untitled", "Restore");
        editor.trigger("file.recover");

        QCOMPARE(editor.tabCount(), 2U);
        QCOMPARE(recoveryCopyCount(), 2);
        QCOMPARE(readFile(file), easyBms);
        for (const auto& tab : editor.workbench().sessions()) {
            QVERIFY(tab->isModified());
            QVERIFY(tab->file().path.empty() ? tab->project().folder.empty() && tab->chart().notes.size() == 1
                                             : tab->project() == left);
        }
        editor.open(file);
        editor.press("Ctrl+S");
        QCOMPARE(notesIn(file), 3U);
        QTRY_COMPARE(recoveryCopyCount(), 1);
    }

    void discardingAsksFirst()
    {
        FilesFixture editor;
        QTest::qWait(20);
        RecoveryCopy(recoveryFolder()).write({smallProject()});
        editor.expect("Untitled", "Discard…");
        editor.expect("for good", "Cancel");
        editor.expect("Untitled", "Later");
        editor.trigger("file.recover");
        QCOMPARE(recoveryCopyCount(), 1);
        editor.expect("Untitled", "Discard…");
        editor.expect("for good", "Delete");
        editor.trigger("file.recover");
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void anEarlierSaveIsBrowsedAndRestored()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        for (int save = 0; save < 2; ++save) {
            editor.addNote();
            editor.press("Ctrl+S");
        }
        editor.expect([](QWidget& dialog) {
            auto* table = dialog.findChild<QTreeWidget*>();
            QCOMPARE(table->topLevelItemCount(), 2);
            QTRY_COMPARE(table->topLevelItem(1)->text(2), "Charts: 1, notes: 1, background: 1");
            QTest::keyClick(table, Qt::Key_Down);
            clickButton(dialog, "Restore");
        });
        editor.trigger("file.history");
        QVERIFY(editor.notes().size() == 2 && editor.session().isModified());
        QCOMPARE(notesIn(disk / "a.bms"), 4U);
        editor.press("Ctrl+S");
        QCOMPARE(readFile(disk / "a.bms"), easyBms);

        editor.expect("a.bms", "Open in new tab");
        editor.trigger("file.history");
        QVERIFY(editor.tabCount() == 2 && editor.notes().size() == 4);
    }
};

CW_TEST_SUITE(PastWorkTest)

} // namespace cw

#include "past_work_test.moc"
