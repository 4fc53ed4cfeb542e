#include "core/audio/encode.h"
#include "core/io/files.h"
#include "tests/slicing/signals.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cw::test {

class DraftCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QByteArray m_output;

    int run(const QString& line)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(programPath("chartwright-cli"), line.split(' '));
        process.waitForFinished();
        m_output = process.readAll();
        return process.exitCode();
    }

private slots:
    void initTestCase()
    {
        QVERIFY(QFile::copy(toQString(sourcePath("resources/demo/demo.chartproj")),
                            m_folder.filePath("song.chartproj")));
    }

    void itWritesTheDraftAlone()
    {
        QCOMPARE(run("draft song.chartproj --layout 4k --density 4 --seed 5 -o out.chartproj"), 0);
        QCOMPARE(run("diff song.chartproj out.chartproj"), 0);
        QCOMPARE(run("check out.chartproj"), 0);
        QCOMPARE(run("info out.chartproj --json"), 0);
        QVERIFY(m_output.contains("\"charts\": 1,") && m_output.contains("\"layout\": \"4k\""));
    }

    void aloneItDraftsAsFromThatChartOnly()
    {
        const auto notesDraftedFrom = [&](const QString& input) {
            run("draft " + input + " --layout 4k --density 3 -o out.chartproj");
            return run("notes out.chartproj") == 0 ? m_output : QByteArray();
        };
        const QByteArray alone = notesDraftedFrom("song.chartproj --alone");
        QVERIFY(!alone.isEmpty());
        QVERIFY(QFile::copy(m_folder.filePath("out.chartproj"), m_folder.filePath("one.chartproj")));
        QCOMPARE(notesDraftedFrom("one.chartproj"), alone);
        QVERIFY(notesDraftedFrom("song.chartproj") != alone);
    }

    void aMusicFileNeedsNoChart()
    {
        Samples music;
        for (int beat = 0; beat < 60; ++beat)
            addTone(music, 0.3 + beat * 0.5, 0.3, 220 + 110 * (beat % 4), 20);
        writeFile(toPath(m_folder.filePath("music.wav")), encodeSound(Clip(music), SoundFormat::Wav));
        QCOMPARE(run("draft music.wav --layout 4k --density 2 -o music.osu"), 0);
        QVERIFY2(m_output.endsWith("(2 a second)\n"), m_output);
        QCOMPARE(run("check music.osu"), 0);
        QCOMPARE(run("draft music.wav --layout beat-7k --density 2 -o music.chartproj"), 0);
        QCOMPARE(run("check music.chartproj"), 0);
        QVERIFY2(!m_output.contains("#TOTAL") && !m_output.contains("#RANK"), m_output);
        QCOMPARE(run("draft music.wav --layout beat-7k --density 2 -o seven.osu"), 0);
        writeFile(toPath(m_folder.filePath("noise.wav")), encodeSound(noise(10), SoundFormat::Wav));
        QCOMPARE(run("draft noise.wav --layout 4k --density 2 -o noise.osu"), 1);
        QVERIFY(m_output.contains("no steady tempo found"));
    }

    void itSaysWhatCannotBeDone()
    {
        QCOMPARE(run("draft song.chartproj --layout 4k --density 80 -o out.chartproj"), 0);
        QVERIFY(m_output.contains("not the 80 asked for"));
        QCOMPARE(run("draft song.chartproj --layout banjo --density 4 -o out.chartproj"), 2);
        QVERIFY(m_output.contains("beat-7k"));
        QCOMPARE(run("draft song.chartproj --layout 4k --density 0 -o out.chartproj"), 2);
    }
};

CW_TEST_SUITE(DraftCommandTest)

} // namespace cw::test

#include "draft_command_test.moc"
