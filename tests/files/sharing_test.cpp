#include "core/storage/open_project.h"
#include "tests/files/files_fixture.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/storage/scratch/scratch.h"
#include "ui/picture/install.h"
#include "ui/release/install.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QImage>

namespace cw {

using namespace test;

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void releasesInTheChosenFormat()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", toneSound(440, 0.3)), 1, Lane::key(1));
        const Scratch out;
        EditorFixture editor(song.project, {installRelease});
        ScriptedUser user({});
        user.expect([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("format"), Qt::Key_Down);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.expectFileDialog(out / "mine");
        editor.trigger("file.release");
        QCOMPARE(openProject(out / "mine.zip").project.charts[0].origin->format, "bmson");
        QVERIFY(exists(out / "mine/mine/preview.ogg"));
    }

    void errorsBlockTheRelease()
    {
        const Scratch out;
        EditorFixture editor(smallProject("beat-7k", {{.length = Position(4800), .lane = Lane::key(1)},
                                                      {.position = Position(2400), .lane = Lane::key(1)}}),
                             {installRelease});
        ScriptedUser user({});
        user.expect("every difficulty", "Release…");
        user.expectFileDialog(out / "a.zip");
        user.expect("has errors", {});
        editor.trigger("file.release");
        QTRY_VERIFY(user.hasAnsweredAll());
        QCOMPARE(out.listing(), QStringList());
    }

    void foreignFilesAndLossesAreAskedAbout()
    {
        SongOnDisk song;
        const SongOnDisk elsewhere;
        elsewhere.write("far.wav", toneSound(440, 0.3));
        song.place({.lane = Lane::key(1),
                    .sound = song.project.addSound({SoundFile{toUtf8(elsewhere.path("far.wav"))}}),
                    .volume = 50});
        const Scratch out;
        EditorFixture editor(song.project, {installRelease});
        ScriptedUser user({});
        for (const QString aboutLoss : {"", "Cancel", "Save anyway"}) {
            QCOMPARE(out.listing(), QStringList());
            user.expect("every difficulty", "Release…");
            user.expectFileDialog(out / "a.zip");
            if (aboutLoss.isEmpty()) {
                user.expect("far.wav", "Cancel");
            } else {
                user.expect([](QWidget& dialog) {
                    QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space);
                    clickButton(dialog, "Release");
                });
                user.expect("note volume", aboutLoss);
            }
            editor.trigger("file.release");
        }
        QVERIFY(exists(openProject(out / "a.zip").project.folder / "far.ogg"));
    }

    void savesAPicture()
    {
        const Scratch out;
        EditorFixture editor(smallProject("beat-7k", {{.lane = Lane::key(1)}}), {installPicture});
        ScriptedUser user({});
        user.expectFileDialog(out / "sheet");
        editor.trigger("file.picture");
        QVERIFY(!QImage(toQString(out / "sheet.png")).isNull());
    }

    void aReleaseAndAPictureAreOfferedInTheSongsOwnFolder()
    {
        SongOnDisk song;
        EditorFixture editor(song.project, {installRelease, installPicture});
        ScriptedUser user({});
        QStringList offered;
        const auto noteFolder = [&](QWidget& dialog) {
            offered << dynamic_cast<QFileDialog&>(dialog).directory().path();
            dialog.close();
        };
        user.expect("every difficulty", "Release…");
        user.expect(noteFolder);
        editor.trigger("file.release");
        user.expect(noteFolder);
        editor.trigger("file.picture");
        QCOMPARE(offered, QStringList(2, toQString(song.project.folder)));
    }
};

CW_TEST_SUITE(SharingTest)

} // namespace cw

#include "sharing_test.moc"
