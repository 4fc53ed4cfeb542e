#include "core/formats/midi/midi.h"
#include "tests/demo/song/demo_song.h"
#include "tests/new_song/music_desk.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>

namespace cw {

using test::MusicDesk;

class NewSongTest : public QObject {
    Q_OBJECT

    static void dropOn(QWidget& widget, const std::filesystem::path& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQString(path))});
        QDragEnterEvent enter({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &enter);
        QDropEvent drop({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&widget, &drop);
    }

    static void confirm(QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); }

private slots:
    void musicDroppedOnTheWindowBecomesADraftedSong()
    {
        MusicDesk desk;
        desk.answerNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>("layout"), "4k");
            confirm(dialog);
        });
        dropOn(desk.window(),
               desk.folder.write("01 #1.wav", test::taggedWav(test::groove({150, 0.5}, 20), "Night", "Us")));
        QTRY_VERIFY(desk.workbench().session() && !desk.notes().empty());
        QVERIFY(*desk.session().project().song ==
                (Header{{Field::Title, "Night"}, {Field::Artist, "Us"}, {Field::Music, "01 #1.wav"}}));
        QCOMPARE(desk.chart().layout->id, "4k");
        QCOMPARE(desk.chart().timing.initialBpm(), 150.0);
        CW_COMPARE_NEAR(desk.chart().musicOffset, -1.1, 0.005);
        CW_COMPARE_NEAR(static_cast<double>(desk.notes().size()), 80, 8);

        desk.press("Ctrl+Z");
        QVERIFY(desk.notes().empty());
        QVERIFY(desk.session().isModified());
    }

    void anOpenedFolderOfStemsIsSlicedAndDrafted()
    {
        MusicDesk desk;
        desk.folder.write("Tune/drums.wav", test::taggedWav(test::groove({128, 0}, 12)));
        desk.folder.write("Tune/lead.wav", test::taggedWav(test::groove({128, 0}, 12, "n..n..n.")));
        desk.folder.write("Tune/notes.txt", "Not a stem");
        desk.answerNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Renamed");
            confirm(dialog);
        });
        desk.workbench().open({toQString(desk.folder / "Tune")});
        QTRY_VERIFY(desk.workbench().session() && countNotes(desk.chart().notes).playable > 30);
        QCOMPARE(desk.session().name(), "Renamed");
        QVERIFY(std::ranges::all_of(desk.notes(), &Note::sounds));
    }

    void aFolderWithAChartStillOpensAsOne()
    {
        MusicDesk desk;
        desk.folder.write("kick.wav", test::taggedWav(test::groove({128, 0}, 1)));
        desk.folder.write("song.bms", "#BPM 99\n#WAV01 kick.wav\n#00111:01\n");
        desk.workbench().open({toQString(desk.folder.path())});
        QCOMPARE(desk.chart().timing.initialBpm(), 99.0);
    }

    void aMidiFileDroppedOnTheDialogKeepsItsTiming()
    {
        MusicDesk desk;
        const auto file = desk.folder.write("demo.mid", writeMidi(demo::demoSong(), {}).bytes);
        desk.answerNextDialog([&](QWidget& dialog) {
            dropOn(dialog, file);
            std::ignore =
                test::comesTrue([&] { return test::labelText(dialog, "sourceName") == "demo.mid"; });
            test::clickButton(dialog, "drafts");
            confirm(dialog);
        });
        desk.press("Ctrl+Shift+N");
        const Chart read = readMidi(readFile(file), {}).project.charts.front();
        QVERIFY(desk.chart().timing == read.timing);
        QCOMPARE(countNotes(desk.chart().notes).background, read.notes.size());
    }

    void aMidiFileDroppedOnTheWindowIsAskedAboutAndDrafted()
    {
        MusicDesk desk;
        desk.answerNextDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Renamed");
            QTest::keyClicks(dialog.findChild<QComboBox*>("layout"), "4k");
            confirm(dialog);
        });
        dropOn(desk.window(), desk.folder.write("demo.MID", writeMidi(demo::demoSong(), {}).bytes));
        QTRY_VERIFY(desk.workbench().session() && countNotes(desk.chart().notes).playable > 100);
        QCOMPARE(desk.session().name(), "Renamed");
        QCOMPARE(desk.chart().layout->id, "4k");
    }

    void anOpenedMidiFileIsImportedAsItIs()
    {
        MusicDesk desk;
        const auto file = desk.folder.write("demo.mid", writeMidi(demo::demoSong(), {}).bytes);
        desk.workbench().open({toQString(file)});
        QVERIFY(desk.workbench().session());
        QCOMPARE(countNotes(desk.chart().notes).playable, 0U);
    }

    void aPickupFallsBeforeTheFirstBarLine()
    {
        MusicDesk desk;
        desk.answerNextDialog(confirm);
        dropOn(desk.window(),
               desk.folder.write("song.wav", test::taggedWav(test::groove({120, 0.25}, 12, "s.h.k.h."))));
        QTRY_VERIFY(desk.workbench().session() && !desk.notes().empty());
        // Either kick may be taken for beat one, and neither snare.
        CW_COMPARE_NEAR(std::remainder(desk.chart().musicOffset - 0.75, 1), 0, 0.005);
    }

    void theRequestForMusicGoesOnceThereIsSome()
    {
        MusicDesk desk;
        QList<bool> requestShown;
        desk.answerNextDialog([&](QWidget& dialog) {
            const QWidget& request = *dialog.findChild<QWidget*>("fault");
            confirm(dialog);
            requestShown << request.isVisible();
            dropOn(dialog, desk.folder.write("tune.wav", test::taggedWav(test::groove({128, 0}, 12))));
            std::ignore =
                test::comesTrue([&] { return test::labelText(dialog, "sourceName") == "tune.wav"; });
            requestShown << request.isVisible();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        desk.press("Ctrl+Shift+N");
        QCOMPARE(requestShown, (QList{true, false}));
    }

    void aDamagedFileIsNamedAndStartsNothing()
    {
        MusicDesk desk;
        QString detail;
        bool stayedOpen = false;
        desk.answerNextDialog([&](QWidget& dialog) {
            confirm(dialog);
            stayedOpen = dialog.isVisible();
            detail = test::labelText(dialog, "sourceDetail");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        desk.workbench().open({toQString(desk.folder.write("song.mp3", "not music"))});
        QTRY_VERIFY(detail.contains("song.mp3: is damaged"));
        QVERIFY(stayedOpen);
        QVERIFY(!desk.workbench().session());
    }
};

CW_TEST_SUITE(NewSongTest)

} // namespace cw

#include "new_song_test.moc"
