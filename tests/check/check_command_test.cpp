#include "core/io/files.h"
#include "tests/check/checked_song.h"
#include "tests/support/programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw::test {

class CheckCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray output;

        [[nodiscard]] QJsonArray rows() const { return QJsonDocument::fromJson(output).array(); }
        [[nodiscard]] QString column(const char* key) const
        {
            QStringList values;
            for (const auto& row : rows())
                values << row.toObject()[key].toVariant().toString();
            return values.join(' ');
        }
    };

    static Outcome run(const CheckedSong& song, const QStringList& arguments)
    {
        const Finished cli = runCli(arguments, toQString(song.project().folder));
        return {cli.status, cli.output};
    }

    static void writeChart(const CheckedSong& song, const char* name, const std::string& title,
                           const char* notes)
    {
        writeFile(song.path(name),
                  "#TITLE " + title + "\n#BPM 120\n#RANK 2\n#TOTAL 260\n#WAV01 a.wav\n" + notes);
    }

private slots:
    void onlyAnErrorFailsTheCheck()
    {
        const CheckedSong song;
        writeChart(song, "song.bms", "Song", "#00111:01\n");
        Outcome outcome = run(song, {"check", "song.bms", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output.trimmed(), "[]");

        std::filesystem::remove(song.path("a.wav"));
        outcome = run(song, {"check", "song.bms", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.rows().at(0).toObject().keys(),
                 (QStringList{"code", "file", "line", "measure", "message", "severity"}));
        QCOMPARE(outcome.column("severity"), "warning");

        writeChart(song, "song.bms", "Song", "#00111:01\n#00252:01\n");
        outcome = run(song, {"check", "song.bms"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.output.startsWith("song.bms:7: error: "), outcome.output);
    }

    void everyKindThatOnlyTheTextShowsJoinsTheList()
    {
        const CheckedSong song;
        writeFile(song.path("song.bms"), "#TITLE A\n#TITLE B\n#LNOBJ ZZ\n#00102:x\n#00202:0.5\n#00202:0.75\n"
                                         "#00311:ZZ\n#00412:01\n#00412:02\n#00553:01\n");
        const QStringList codes = run(song, {"check", "song.bms", "--json"}).column("code").split(' ');
        QCOMPARE(run(song, {"convert", "song.bms", "song.chartproj"}).status, 0);
        QCOMPARE(run(song, {"check", "song.chartproj", "--json"}).column("code").split(' '), codes);
        for (const char* code :
             {"missing-tempo", "repeated-header", "invalid-measure-length", "repeated-measure-length",
              "end-without-start", "replaced-note", "hold-without-end"})
            QVERIFY2(codes.contains(code), code);
    }

    void aFolderComparesTheDifficultiesOfEachSong()
    {
        const CheckedSong song;
        writeChart(song, "easy.bms", "Song [Easy]", "#00111:01\n#00201:01\n");
        writeChart(song, "hard.bms", "Song [Hard]", "#00112:01\n");
        writeChart(song, "other.bms", "Other", "#00511:01\n");
        const Outcome outcome = run(song, {"check", ".", "--json"});
        QCOMPARE(outcome.column("code"), "sound-differs");
        QCOMPARE(outcome.column("file"), "./hard.bms");
        QCOMPARE(outcome.column("measure"), "2");
    }

    void aFileThatDoesNotOpenLeavesTheOthersChecked()
    {
        const CheckedSong song;
        writeChart(song, "song.bms", "", "#00111:01\n");
        std::filesystem::create_directory(song.path("empty"));
        const Outcome outcome = run(song, {"check", "gone.bms", "empty", "song.bms", "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.column("code"), "unreadable-file no-charts missing-title");
        QCOMPARE(run(song, {"check"}).status, 2);
    }

    void diffComparesTimesAndFilesOnly()
    {
        const CheckedSong song;
        writeChart(song, "a.bms", "Song", "#00111:01\n#00301:01\n");
        writeChart(song, "same.bms", "Song", "#WAV0Z A.ogg\n#00101:0Z\n#00315:01\n");
        writeChart(song, "late.bms", "Song", "#00111:00010000\n#00301:01\n");
        const Outcome same = run(song, {"diff", "a.bms", "same.bms"});
        QCOMPARE(same.status, 0);
        QCOMPARE(same.output, "");
        const Outcome late = run(song, {"diff", "a.bms", "late.bms"});
        QCOMPARE(late.status, 1);
        QCOMPARE(late.output, "measure 1: \"a.wav\" sounds at 2.5 s, 500 ms later than in a.bms.\n");
        QCOMPARE(run(song, {"diff", "a.bms", "late.bms", "--json"}).column("seconds_b"), "2.5");
    }
};

CW_TEST_SUITE(CheckCommandTest)

} // namespace cw::test

#include "check_command_test.moc"
