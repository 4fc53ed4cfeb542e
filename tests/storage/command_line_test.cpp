#include "core/storage/save_project.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/storage/scratch/songs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace cw {

using namespace test;

namespace {

struct Outcome {
    int status = -1;
    QByteArray output;
    QString messages;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

Outcome runCli(const Scratch& disk, const QString& arguments, const QString& outputFile = {})
{
    QProcess cli;
    cli.setWorkingDirectory(toQString(disk.path()));
    if (!outputFile.isEmpty())
        cli.setStandardOutputFile(outputFile);
    cli.start(programPath("chartwright-cli"), QProcess::splitCommand(arguments));
    if (!cli.waitForFinished() || cli.exitStatus() != QProcess::NormalExit)
        return {};
    return {cli.exitCode(), cli.readAllStandardOutput(), cli.readAllStandardError()};
}

QJsonDocument expectedJson(const char* name)
{
    return QJsonDocument::fromJson(
        QByteArray::fromStdString(readFile(sourcePath("tests/storage/samples") / name)));
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void infoGivesFieldsAndCounts()
    {
        const Scratch disk;
        disk.write("kick.ogg", "");
        disk.write("a.bms",
                   bmsWith("#PLAYLEVEL 7\n#00111:01\n#00152:0202\n#001D3:0A\n#00101:02", "\"曲\\\x1b[2J"));
        const Outcome info = runCli(disk, "info a.bms --json");
        QCOMPARE(info.status, 0);
        QCOMPARE(info.json(), expectedJson("info.json"));
        QVERIFY(info.messages.contains("warning") && info.messages.contains("snare.wav"));
        const QByteArray text = runCli(disk, "info a.bms").output;
        QVERIFY(text.contains("曲") && !text.contains('\x1b'));
    }

    void notesGivesEveryKind()
    {
        const Scratch disk;
        const Position septuplet = Position::ratio(9600, 7);
        const Chart chart{.timing = Timing(120, {}, {}),
                          .notes = NoteList({{.lane = Lane::key(0), .kind = NoteKind::Mine},
                                             {septuplet, Position(2400), Lane::key(1), 0, 1},
                                             {.position = Position(4800), .sound = 2}})};
        commitSave(
            planSave(projectOf(chart, {{}, {SoundFile{"kick.wav"}}, {MidiVoice{}}}), disk / "a.chartproj"));
        QCOMPARE(runCli(disk, "notes a.chartproj --json").json(), expectedJson("notes.json"));
        QCOMPARE(runCli(disk, "notes a.chartproj").output.count('\n'), 4);
        QCOMPARE(runCli(disk, "notes a.chartproj", "/dev/full").status, 1);
    }

    void randomPicksBranches()
    {
        const Scratch disk;
        disk.write("a.bms", bmsWith("#RANDOM 2\n#IF 2\n#00111:01\n#ENDIF"));
        QCOMPARE(runCli(disk, "notes a.bms --json").output, "[]\n");
        QCOMPARE(runCli(disk, "notes a.bms --json --random 2").json().array().size(), 1);
    }

    void convertListsLossAndWritesNothing()
    {
        const Scratch disk;
        disk.write("easy.bms", easyBms);
        disk.write("hard.bms", hardBms);
        QCOMPARE(runCli(disk, "convert easy.bms hard.bms song.chartproj").status, 0);
        disk.write("out.bms", "old");
        const Outcome refused = runCli(disk, "convert song.chartproj out.bms");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.messages.contains("other charts") && refused.messages.contains("--allow-loss"));
        QCOMPARE(readFile(disk / "out.bms"), "old");
        QCOMPARE(runCli(disk, "convert song.chartproj out.bms --allow-loss").status, 0);
        QCOMPARE(readFile(disk / "out.bms"), easyBms);
        QCOMPARE(runCli(disk, "convert song.chartproj out.bms --chart 1").status, 0);
        QCOMPARE(readFile(disk / "out.bms"), hardBms);
        QCOMPARE(runCli(disk, "convert song.chartproj one.chartproj --chart 1").status, 0);
        QCOMPARE(runCli(disk, "notes one.chartproj").output, runCli(disk, "notes hard.bms").output);
    }

    void thePassphraseComesFromAFile()
    {
        const Scratch disk;
        disk.write("a.bms", easyBms);
        disk.write("unix.txt", "two words\n");
        disk.write("notepad.txt", "\xef\xbb\xbftwo words\r\n");
        disk.write("empty.txt", "\n");
        QCOMPARE(runCli(disk, "convert a.bms a.chartproj --passphrase-file empty.txt").status, 1);
        QCOMPARE(runCli(disk, "convert a.bms a.chartproj --passphrase-file unix.txt").status, 0);
        QVERIFY(runCli(disk, "info a.chartproj").messages.contains("--passphrase-file"));
        QCOMPARE(runCli(disk, "convert a.chartproj b.chartproj --passphrase-file notepad.txt --no-passphrase")
                     .status,
                 0);
        QCOMPARE(runCli(disk, "info b.chartproj").status, 0);
    }

    void exitStatusTellsUsageFromInput()
    {
        const Scratch disk;
        disk.write("a.bms", easyBms);
        disk.write("a.chartpack", "CHARTPAK");
        for (const char* arguments : {"--help", "--version", "notes --help", "help convert"}) {
            const Outcome done = runCli(disk, arguments);
            QVERIFY2(done.status == 0 && !done.output.isEmpty(), arguments);
        }
        for (const auto& [arguments, status] : {std::pair("", 2),
                                                {"dance", 2},
                                                {"info", 2},
                                                {"info a.bms b.bms", 2},
                                                {"info a.bms --loud", 2},
                                                {"info a.bms --chart x", 2},
                                                {"info a.bms --random 0", 2},
                                                {"info a.bms --passphrase x", 2},
                                                {"convert a.bms", 2},
                                                {"info absent.bms", 1},
                                                {"notes a.chartpack", 1},
                                                {"info a.bms --chart 1", 1},
                                                {"convert a.bms a.sm", 1},
                                                {"convert a.bms absent/a.bms", 1}}) {
            const Outcome failed = runCli(disk, arguments);
            QVERIFY2(failed.status == status && failed.output.isEmpty() && !failed.messages.isEmpty(),
                     arguments);
        }
    }
};

CW_TEST_SUITE(CommandLineTest)

} // namespace cw

#include "command_line_test.moc"
