#include "core/storage/save_project.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/storage/scratch/songs.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace cw {

using namespace test;

namespace {

Finished runIn(const Scratch& disk, const QString& arguments, const QString& outputFile = {})
{
    return runCli(QProcess::splitCommand(arguments), toQString(disk.path()), outputFile);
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
        const Finished info = runIn(disk, "info a.bms --json");
        QCOMPARE(info.status, 0);
        QCOMPARE(info.json(), expectedJson("info.json"));
        QVERIFY(info.errors.contains("warning") && info.errors.contains("snare.wav"));
        const QByteArray text = runIn(disk, "info a.bms").output;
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
        QCOMPARE(runIn(disk, "notes a.chartproj --json").json(), expectedJson("notes.json"));
        QCOMPARE(runIn(disk, "notes a.chartproj").output.count('\n'), 4);
        QCOMPARE(runIn(disk, "notes a.chartproj", "/dev/full").status, 1);
    }

    void randomPicksBranches()
    {
        const Scratch disk;
        disk.write("a.bms", bmsWith("#RANDOM 2\n#IF 2\n#00111:01\n#ENDIF"));
        QCOMPARE(runIn(disk, "notes a.bms --json").output, "[]\n");
        QCOMPARE(runIn(disk, "notes a.bms --json --random 2").json().array().size(), 1);
    }

    void convertListsLossAndWritesNothing()
    {
        const Scratch disk;
        disk.write("easy.bms", easyBms);
        disk.write("hard.bms", hardBms);
        QCOMPARE(runIn(disk, "convert easy.bms hard.bms song.chartproj").status, 0);
        disk.write("out.bms", "old");
        const Finished refused = runIn(disk, "convert song.chartproj out.bms");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("other charts") && refused.errors.contains("--allow-loss"));
        QCOMPARE(readFile(disk / "out.bms"), "old");
        QCOMPARE(runIn(disk, "convert song.chartproj out.bms --allow-loss").status, 0);
        QCOMPARE(readFile(disk / "out.bms"), easyBms);
        QCOMPARE(runIn(disk, "convert song.chartproj out.bms --chart 1").status, 0);
        QCOMPARE(readFile(disk / "out.bms"), hardBms);
        QCOMPARE(runIn(disk, "convert song.chartproj one.chartproj --chart 1").status, 0);
        QCOMPARE(runIn(disk, "notes one.chartproj").output, runIn(disk, "notes hard.bms").output);
    }

    void thePassphraseComesFromAFile()
    {
        const Scratch disk;
        disk.write("a.bms", easyBms);
        disk.write("unix.txt", "two words\n");
        disk.write("notepad.txt", "\xef\xbb\xbftwo words\r\n");
        disk.write("empty.txt", "\n");
        QCOMPARE(runIn(disk, "convert a.bms a.chartproj --passphrase-file empty.txt").status, 1);
        QCOMPARE(runIn(disk, "convert a.bms a.chartproj --passphrase-file unix.txt").status, 0);
        QVERIFY(runIn(disk, "info a.chartproj").errors.contains("--passphrase-file"));
        QCOMPARE(runIn(disk, "convert a.chartproj b.chartproj --passphrase-file notepad.txt --no-passphrase")
                     .status,
                 0);
        QCOMPARE(runIn(disk, "info b.chartproj").status, 0);
    }

    void exitStatusTellsUsageFromInput()
    {
        const Scratch disk;
        disk.write("a.bms", easyBms);
        disk.write("a.chartpack", "CHARTPAK");
        for (const char* arguments : {"--help", "--version", "notes --help", "help convert"}) {
            const Finished done = runIn(disk, arguments);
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
            const Finished failed = runIn(disk, arguments);
            QVERIFY2(failed.status == status && failed.output.isEmpty() && !failed.errors.isEmpty(),
                     arguments);
        }
    }
};

CW_TEST_SUITE(CommandLineTest)

} // namespace cw

#include "command_line_test.moc"
