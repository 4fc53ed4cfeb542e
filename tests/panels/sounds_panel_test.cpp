#include "core/edit/sound_editing.h"
#include "core/io/files.h"
#include "tests/panels/panel_fixture.h"
#include "ui/playback/player.h"

#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QToolButton>

namespace cw::test {

class SoundsPanelTest : public QObject {
    Q_OBJECT

    static void drop(PanelFixture& editor, const std::filesystem::path& file)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQString(file))});
        const QPoint place = editor.panel().mapTo(&editor.window(), editor.panel().rect().center());
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(editor.window().windowHandle(), &drop);
        QCoreApplication::processEvents();
    }

    /// Opens the menu of a row, and presses an item's letter.
    static void choose(PanelFixture& editor, int row, const char* letter)
    {
        editor.settle();
        const auto& list = editor.find<QListView>();
        const QPoint place = list.visualRect(list.model()->index(row, 0)).center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, place, list.viewport()->mapToGlobal(place));
        QCoreApplication::sendEvent(list.viewport(), &event);
        QTest::keyClicks(QApplication::activePopupWidget(), letter);
    }

    static void answerWithKey(PanelFixture& editor, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        editor.answerNextDialog([=](QWidget& dialog) { QTest::keyClick(&dialog, key, modifiers); });
    }

private slots:
    void aClickPicksAndPlaysTheSoundOfTheNextNote()
    {
        PanelFixture editor("sounds", smallProject());
        std::vector<SoundId> heard;
        connect(&editor.workbench(), &Workbench::auditionRequested,
                [&](const Note& note) { heard.push_back(note.sound); });
        QCOMPARE(editor.rows(), "a.wav|b.wav|c.wav");
        editor.clickRow(1);
        editor.clickRow(1);
        editor.press("Down");
        QCOMPARE(heard, (std::vector<SoundId>{2, 2, 3}));
        editor.click(Lane::key(1), Position(2400));
        QCOMPARE(editor.notes().at(0).sound, 3U);
    }

    void theNumpadStepsThroughTheSounds()
    {
        PanelFixture editor("sounds", smallProject());
        editor.session().edit("Remove", [](Draft& draft) { removeSounds(draft, std::array<SoundId, 1>{2}); });
        editor.settle();
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(editor.window().windowHandle(), Qt::Key_Plus, Qt::KeypadModifier);
        QCOMPARE(editor.session().currentSound(), 3U);
        QCOMPARE(editor.find<QListView>().currentIndex().data().toString(), "c.wav");
        QTest::keyClick(editor.window().windowHandle(), Qt::Key_Minus, Qt::KeypadModifier);
        QCOMPARE(editor.session().currentSound(), 1U);
    }

    void aSearchFindsOneOfThreeThousand()
    {
        Draft draft{smallProject()};
        std::vector<std::string> names;
        names.reserve(3000);
        for (int number = 0; number < 3000; ++number)
            names.push_back("piano_" + std::to_string(number) + ".wav");
        addSoundFiles(draft, names);
        PanelFixture editor("sounds", draft.project);
        editor.press("Ctrl+Shift+F");
        editor.type("PIANO 2718");
        QCOMPARE(editor.rows(), "piano_2718.wav");
        editor.press("Return");
        QCOMPARE(editor.session().currentSound(), 2722U);
        QVERIFY(editor.timeline().hasFocus());
    }

    void soundsAreGroupedFoldedAndColoured()
    {
        PanelFixture editor("sounds", smallProject());
        const auto answerWithName = [&](const char* name) {
            editor.answerNextDialog([name](QWidget& dialog) {
                dialog.findChild<QLineEdit*>()->selectAll();
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
                static_cast<QDialog&>(dialog).accept();
            });
        };
        editor.clickRow(1);
        editor.clickRow(2, Qt::ControlModifier);
        answerWithName("Drums");
        choose(editor, 2, "g");
        QCOMPARE(editor.rows(), "Drums|b.wav|c.wav|No group|a.wav");
        answerWithName("Kit");
        choose(editor, 0, "g");
        editor.clickRow(0);
        QCOMPARE(editor.rows(), "Kit|No group|a.wav");
        editor.answerNextDialog([](QWidget& dialog) {
            static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::red);
            static_cast<QDialog&>(dialog).accept();
        });
        choose(editor, 0, "o");
        QCOMPARE(editor.session().project().sound(2), (Sound{SoundFile{"b.wav"}, "Kit", 0xffff0000}));
        for (int step = 0; step < 3; ++step)
            editor.session().undo();
        QCOMPARE(editor.rows(), "a.wav|b.wav|c.wav");
    }

    void aFileFromElsewhereIsCopiedInAndOverwritesNothing()
    {
        const CheckedSong song;
        const CheckedSong elsewhere;
        elsewhere.writeSound("A.ogg", 0.3);
        PanelFixture editor("sounds", song.project());
        answerWithKey(editor, Qt::Key_Escape);
        drop(editor, elsewhere.path("A.ogg"));
        QCOMPARE(editor.rows(), "a.wav|b.wav|c.wav");
        answerWithKey(editor, Qt::Key_Return);
        drop(editor, elsewhere.path("A.ogg"));
        QCOMPARE(editor.rows(), "a.wav|b.wav|c.wav|A_2.ogg");
        QCOMPARE(readFile(song.path("A_2.ogg")), readFile(elsewhere.path("A.ogg")));
        QCOMPARE(editor.session().currentSound(), 4U);
    }

    void aNewSongTakesTheFolderOfItsFirstSound()
    {
        const CheckedSong song;
        PanelFixture editor("sounds", projectOf({}));
        editor.pickNextFile(toQString(song.path("b.wav")));
        editor.clickOn(editor.find<QToolButton>("add"));
        QCOMPARE(editor.rows(), "b.wav");
        QVERIFY(std::filesystem::equivalent(editor.session().project().folder, song.project().folder));
    }

    void aSoundIsReplacedAndMissingOnesAreRelinked()
    {
        const CheckedSong song;
        std::filesystem::create_directories(song.path("moved/deep"));
        std::filesystem::rename(song.path("b.wav"), song.path("moved/deep/B.ogg"));
        PanelFixture editor("sounds", song.project());
        editor.pickNextFile(toQString(song.path("moved")));
        editor.clickOn(editor.find<QToolButton>("warning"));
        QCOMPARE(editor.rows(), "a.wav|moved/deep/B.ogg|c.wav");
        QVERIFY(editor.find<QToolButton>("warning").isHidden());
        editor.pickNextFile(toQString(song.path("c.wav")));
        choose(editor, 0, "r");
        QCOMPARE(editor.rows(), "c.wav|moved/deep/B.ogg|c.wav");
    }

    void removingAsksOnlyAboutSoundsInUse()
    {
        PanelFixture editor("sounds", smallProject("4k", {keyNote(1, 0, 2)}));
        editor.find<QComboBox>().setFocus();
        editor.press("Down");
        QCOMPARE(editor.rows(), "b.wav");
        editor.press("Up");
        editor.trigger("sounds.removeUnused");
        QCOMPARE(editor.rows(), "b.wav");
        editor.clickRow(0);
        editor.answerNextDialog([](QWidget& box) {
            QTest::mouseClick(static_cast<QMessageBox&>(box).button(QMessageBox::Yes), Qt::LeftButton);
        });
        editor.press("Delete");
        QCOMPARE(editor.rows(), "no file");
        editor.session().undo();
        editor.session().undo();
        QCOMPARE(editor.rows(), "a.wav|b.wav|c.wav");
    }

    void aFileThatIsRewrittenInPlaceIsReadAgain()
    {
        const CheckedSong song;
        song.writeSound("longer.wav", 0.5);
        PanelFixture editor("sounds", song.project());
        const Player& player = *editor.workbench().findChild<Player*>();
        QTRY_VERIFY(!player.sound(1).clip.empty());
        const auto rewrite = [&] {
            QFile file(song.path("a.wav"));
            return file.open(QIODevice::WriteOnly) &&
                   file.write(QByteArray::fromStdString(readFile(song.path("longer.wav")))) > 0;
        };
        // The watch is set in the background, and may miss the first writes.
        for (int attempt = 0; attempt < test::patience / 500 && player.sound(1).clip.seconds() < 0.4;
             ++attempt) {
            QVERIFY(rewrite());
            QTest::qWait(500);
        }
        QVERIFY(player.sound(1).clip.seconds() > 0.4);
    }
};

CW_TEST_SUITE(SoundsPanelTest)

} // namespace cw::test

#include "sounds_panel_test.moc"
