#include "core/storage/open_project.h"
#include "core/storage/recovery_writer.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"

#include <QDeadlineTimer>
#include <QFile>

#include <atomic>

namespace cw {

using namespace test;
using namespace std::chrono_literals;

namespace {

RecoverySnapshot snapshotTitled(const std::string& title)
{
    return {projectOf({.header = Header{{Field::Title, title}}})};
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void aRunningEditorsCopyIsLeftAlone()
    {
        const Scratch disk;
        std::optional<RecoveryCopy> first(disk / "recovery");
        RecoveryCopy second(disk / "recovery");
        first->write({snapshotTitled("First").project, disk / "a.bms", 3});
        second.write(snapshotTitled("Second"));
        QTest::qSleep(20);
        QVERIFY(RecoveryCopy::abandonedIn(disk / "recovery").empty());

        first.reset();
        const auto found = RecoveryCopy::abandonedIn(disk / "recovery");
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0]->label().original, disk / "a.bms");
        QCOMPARE(found[0]->label().chartOfOriginal, 3U);
        QCOMPARE(openProject(found[0]->path()).project.song->at(Field::Title), "First");
        QVERIFY(RecoveryCopy::abandonedIn(disk / "recovery").empty());
        found[0]->discard();
        second.discard();
        QVERIFY(disk.listing("recovery").isEmpty());
    }

    void theSongsFolderComesBackAsItWas()
    {
        const Scratch disk;
        disk.write("song/drums/kick.wav", "k");
        RecoveryCopy copy(disk / "recovery");
        Project project = projectOf({}, {{}, {SoundFile{"drums/kick.wav"}}});
        for (const std::filesystem::path& folder : {disk / "song", std::filesystem::path()}) {
            project.folder = folder;
            copy.write({project});
            QVERIFY(copy.read({}) == project);
        }
    }

    void thePassphraseCoversTheCopyAndItsTitle()
    {
        const Scratch disk;
        RecoveryCopy copy(disk.path());
        RecoverySnapshot snapshot = snapshotTitled("Unreleased");
        copy.write(snapshot);
        QCOMPARE(copy.label().title, "Unreleased");
        snapshot.passphrase = "secret";
        copy.write(snapshot);
        QCOMPARE(copy.label().title, "");
        QCOMPARE(refusalOf([&] { std::ignore = openProject(copy.path()); }), "passphrase-needed");
        QVERIFY(openProject(copy.path(), {.passphrase = "secret"}).project.song == snapshot.project.song);
    }

    void steadyEditingDoesNotPutTheWriteOff()
    {
        const Scratch disk;
        auto copy = std::make_unique<RecoveryCopy>(disk.path());
        const std::filesystem::path file = copy->path();
        {
            RecoveryWriter writer(std::move(copy), {}, 100ms);
            for (const QDeadlineTimer deadline(20s); !QFile::exists(file); QTest::qSleep(2)) {
                QVERIFY(!deadline.hasExpired());
                writer.keep(snapshotTitled("Busy"));
            }
            writer.keep(snapshotTitled("Last"));
        }
        QCOMPARE(openProject(file).project.song->at(Field::Title), "Last");
    }

    void aFailureIsToldOnceAndTriedAgain()
    {
        const Scratch disk;
        const std::filesystem::path folder = disk.write("recovery", "in the way");
        std::atomic<int> failures = 0;
        RecoveryWriter writer(
            std::make_unique<RecoveryCopy>(folder), [&](const std::string&) { ++failures; }, 5ms);
        writer.keep(snapshotTitled("Kept"));
        QTRY_COMPARE(failures.load(), 1);
        QTest::qSleep(50);
        QFile::remove(folder);
        QTRY_COMPARE(disk.listing("recovery").filter(".chartproj").size(), 1);
        QCOMPARE(failures.load(), 1);
        writer.discard();
        QTRY_VERIFY(disk.listing("recovery").isEmpty());
    }
};

CW_TEST_SUITE(RecoveryTest)

} // namespace cw

#include "recovery_test.moc"
