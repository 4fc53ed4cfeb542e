#include "core/storage/save_history.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QProcess>

#include <random>
#include <thread>

namespace cw {

using namespace test;
namespace fs = std::filesystem;

namespace {

constexpr auto writerFolderVariable = "CHARTWRIGHT_TEST_WRITER_FOLDER";

std::string contentOfSave(int save)
{
    return std::to_string(save) + ' ' + std::string(1 << 20, static_cast<char>('a' + save % 26));
}

fs::path soundOfSave(const fs::path& folder, int save)
{
    return folder / (std::to_string(save) + ".wav");
}

/// The process that gets killed: it does nothing but save a chart that needs a new sound each time.
[[noreturn]] void saveUntilKilled(const fs::path& folder)
{
    const SaveHistory history(folder / "history", {.savesOfOneFile = 2});
    Progress progress;
    for (int save = 0; save < 1000; ++save) {
        const ExtraFile sound{soundOfSave(folder, save), [save] { return contentOfSave(save); }};
        std::ignore = history.commit({folder / "a.bms", contentOfSave(save), {sound}}, {}, progress);
        std::fprintf(stderr, "%d\n", save);
    }
    std::_Exit(1);
}

} // namespace

class KillInWriteTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(writerFolderVariable))
            saveUntilKilled(toPath(qEnvironmentVariable(writerFolderVariable)));
    }

    void everyFileIsWholeAfterAKill()
    {
        std::mt19937 random(7);
        for (int kill = 0; kill < killCount(10); ++kill) {
            const Scratch disk;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(writerFolderVariable, toQString(disk.path()));
            QProcess writer;
            writer.setProcessEnvironment(environment);
            writer.setReadChannel(QProcess::StandardError);
            writer.start(QCoreApplication::applicationFilePath(), {"kill_in_write_test"});
            QVERIFY(writer.waitForReadyRead());
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 50'000));
            writer.kill();
            QVERIFY(writer.waitForFinished());
            QCOMPARE(writer.exitStatus(), QProcess::CrashExit);

            const std::string chart = readFile(disk / "a.bms");
            const int save = std::stoi(chart);
            QVERIFY(save >= writer.readAll().trimmed().split('\n').last().toInt());
            QVERIFY(chart == contentOfSave(save));
            QVERIFY(readFile(soundOfSave(disk.path(), save)) == chart);
            for (const EarlierSave& earlier : SaveHistory(disk / "history").savesOf(disk / "a.bms")) {
                const std::string bytes = readFile(earlier.path);
                QVERIFY(bytes == contentOfSave(std::stoi(bytes)));
            }
        }
    }
};

CW_TEST_SUITE(KillInWriteTest)

} // namespace cw

#include "kill_in_write_test.moc"
