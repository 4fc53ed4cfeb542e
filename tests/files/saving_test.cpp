#include "core/storage/open_project.h"
#include "core/storage/save_project.h"
#include "tests/files/files_fixture.h"

namespace cw {

using namespace test;

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { clearApplicationData(); }

    void saveWritesTheFilesOwnFormat()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        editor.addNote();
        editor.press("Ctrl+S");
        QCOMPARE(notesIn(disk / "a.bms"), 3U);
        QVERIFY(!editor.session().isModified());
        // Our own save is no outside change, so the history stays.
        QTest::qWait(400);
        editor.press("Ctrl+Z, Ctrl+S");
        QCOMPARE(readFile(disk / "a.bms"), easyBms);
    }

    void anUntitledSongOrAnImportAsksWhere()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.workbench().addSession(smallProject());
        editor.expectFileDialog(disk / "Mr. Song");
        editor.press("Ctrl+S");
        QCOMPARE(editor.session().file().path, disk / "Mr. Song.chartproj");
        QCOMPARE(editor.session().project().folder, disk.path());

        const SavePlan midi =
            planSave(projectOf({.notes = NoteList({Note{.sound = 1}})}, {{}, {MidiVoice{}}}), disk / "a.mid");
        commitSave(midi);
        editor.open(midi.target);
        editor.addNote();
        editor.expectFileDialog(disk / "a.chartproj");
        editor.press("Ctrl+S");
        QCOMPARE(notesIn(disk / "a.chartproj"), 2U);
        QCOMPARE(readFile(midi.target), midi.bytes);
    }

    void lossesAreListedBeforeAnythingIsWritten()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        editor.session().edit("Quiet note", [](Draft& draft) {
            draft.chart().notes = draft.chart().notes.changed({.added = {{.sound = 1, .volume = 30}}});
        });
        editor.expect("olume", "Cancel");
        editor.press("Ctrl+S");
        QCOMPARE(readFile(disk / "a.bms"), easyBms);
        editor.expect("olume", "Save anyway");
        editor.press("Ctrl+S");
        QCOMPARE(notesIn(disk / "a.bms"), 3U);
        // The same loss is not asked about twice.
        editor.addNote();
        editor.press("Ctrl+S");
        QCOMPARE(notesIn(disk / "a.bms"), 4U);
    }

    void groupsOfSoundsAreNotDroppedUnasked()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        editor.session().edit("Group", [](Draft& draft) {
            draft.project.sounds.update([](SoundTable& sounds) { sounds[1].group = "Drums"; });
        });
        editor.expect("groups and colours", "Cancel");
        editor.press("Ctrl+S");
        QVERIFY(editor.session().isModified());
    }

    void aSecondChartIsNotSavedOverTheFirstOrForgotten()
    {
        const Scratch disk;
        FilesFixture editor;
        editor.open(disk.write("easy.bms", easyBms));
        editor.expectFileDialog(disk.write("hard.bms", hardBms));
        editor.trigger("file.import");
        editor.expect("other charts", "Save anyway");
        editor.press("Ctrl+S");
        QCOMPARE(readFile(disk / "easy.bms"), easyBms);
        QVERIFY(editor.session().isModified());

        editor.expectFileDialog(disk / "copy.bms");
        editor.trigger("file.saveChartCopy");
        QCOMPARE(readFile(disk / "copy.bms"), hardBms);
        editor.expect("other charts", "Save as project…");
        editor.expectFileDialog(disk / "song.chartproj");
        editor.press("Ctrl+S");
        QVERIFY(openProject(disk / "song.chartproj").project == editor.session().project());
        QVERIFY(!editor.session().isModified());
    }

    void aBmsFileSavedElsewhereOffersToTakeItsSounds()
    {
        const Scratch disk;
        disk.write("song/kick.wav", "k");
        FilesFixture editor;
        editor.open(disk.write("song/a.bms", easyBms));
        editor.expectFileDialog(disk / "bare/a.bms");
        editor.expect("Copy them there?", "Save without them");
        editor.press("Ctrl+Shift+S");
        QCOMPARE(disk.listing("bare"), QStringList{"a.bms"});
        editor.expectFileDialog(disk / "full/a.bms");
        editor.expect("Copy them there?", "Copy them");
        editor.press("Ctrl+Shift+S");
        QCOMPARE(disk.listing("full"), QStringList({"a.bms", "kick.wav"}));
        QCOMPARE(readFile(disk / "full/a.bms"), easyBms);
        QCOMPARE(editor.session().project().folder, disk / "full");
    }

    void aFullDiskGivesTheReasonAndOffersSaveAs()
    {
        const Scratch disk;
        FilesFixture editor;
        const std::string text = easyBms + std::string(1 << 20, ' ');
        editor.open(disk.write("a.bms", text));
        editor.addNote();
        editor.expect("a.bms: cannot be written: ", "Save as…");
        editor.expectFileDialog(disk / "a.chartproj");
        {
            const FullDisk full(1 << 19);
            editor.press("Ctrl+S");
        }
        QVERIFY(readFile(disk / "a.bms") == text);
        QCOMPARE(notesIn(disk / "a.chartproj"), 3U);
    }

    void quittingAsksAboutEveryUnsavedTab()
    {
        const Scratch disk;
        FilesFixture editor;
        for (const char* name : {"<i>a.bms", "b.bms", "clean.bms"}) {
            editor.open(disk.write(name, easyBms));
            editor.addNote();
        }
        editor.press("Ctrl+Z");
        editor.expect("“<i>a.bms” has unsaved changes", "Discard");
        editor.expect("b.bms", "Cancel");
        editor.press("Ctrl+Q");
        QCOMPARE(editor.tabCount(), 3U);
        editor.expect("a.bms", "Discard");
        editor.expect("b.bms", "Save");
        editor.press("Ctrl+Q");
        QCOMPARE(editor.tabCount(), 0U);
        QCOMPARE(notesIn(disk / "<i>a.bms"), 2U);
        QCOMPARE(notesIn(disk / "b.bms"), 3U);
    }

    void aPassphraseIsSetAskedForAndRemoved()
    {
        const Scratch disk;
        const auto file = disk / "a.chartproj";
        FilesFixture editor;
        editor.open(disk.write("a.bms", easyBms));
        editor.expect("forget", "Set and save", {"secret", "mistyped"});
        editor.trigger("file.setPassphrase");
        editor.expect("forget", "Set and save", {"secret", "secret"});
        editor.expectFileDialog(file);
        editor.trigger("file.setPassphrase");
        editor.press("Ctrl+W");

        editor.expect("protected by a passphrase", "Open", {"guess"});
        editor.expect("Try again", {}, {"secret\r"});
        editor.open(file);
        editor.press("Ctrl+S");
        QCOMPARE(refusalOf([&] { std::ignore = notesIn(file); }), "passphrase-needed");
        editor.expect("anyone can open", "Remove and save");
        editor.trigger("file.removePassphrase");
        QCOMPARE(notesIn(file), 2U);
    }
};

CW_TEST_SUITE(SavingTest)

} // namespace cw

#include "saving_test.moc"
