#include "core/formats/stepmania/stepmania.h"
#include "core/io/files.h"
#include "tests/interchange/helpers.h"

namespace cw {

using namespace test;

namespace {

std::string simfileSample()
{
    return readFile(sourcePath("tests/interchange/samples/sample.sm"));
}

/// At 60 BPM, unless `tags` say otherwise, with a note on each of eight beats.
ReadResult readSteps(std::string_view tags,
                     std::string_view rows = "1000\n1000\n1000\n1000\n,1000\n1000\n1000\n1000")
{
    return readStepMania(say("#BPMS:0=60;%1\n#NOTEDATA:;#NOTES:\n%2;", tags, rows), {});
}

/// The second of the music at which each note sounds.
QString musicTimesOf(const ReadResult& read)
{
    const Chart& chart = read.project.charts[0];
    QStringList times;
    for (const Note& note : chart.notes)
        times << QString::number(std::round((chart.timing.seconds(note.position) + chart.musicOffset) * 1e5) /
                                 1e5);
    return times.join(' ');
}

} // namespace

class StepManiaTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeThatShortMeasuresPutPastTheLimitIsRefused()
    {
        for (const char* late : {"#SCROLLS:399990=2;", "#LABELS:399990=End;"}) {
            const std::string text = std::string("#BPMS:0=120;#TIMESIGNATURES:0=1=4;") + late +
                                     "#NOTES:dance-single:::1::\n" +
                                     QByteArray("1000,").repeated(9).toStdString() + "1000;";
            QVERIFY2(refusalOf(readStepMania, text).startsWith("too-large"), late);
        }
    }

    void chartsOfOneNameAreToldApartByDifficulty()
    {
        const Project project =
            readStepMania("#BPMS:0=60;#NOTEDATA:;#CHARTNAME:Me;#DIFFICULTY:Easy;#NOTES:1000;"
                          "#NOTEDATA:;#CHARTNAME:Me;#DIFFICULTY:Hard;#NOTES:1000;"
                          "#NOTEDATA:;#CHARTNAME:You;#DIFFICULTY:Edit;#NOTES:1000;",
                          {})
                .project;
        QStringList labels;
        for (const Chart& chart : project.charts)
            labels << QString::fromStdString(project.chartLabel(chart));
        QCOMPARE(labels, QStringList({"Easy Me", "Hard Me", "You"}));
    }

    void everyChartIsRead();
    void pausesAndWarpsKeepTime();
    void signaturesMoveOnlyBarLines();
    void aChartMayHaveItsOwnTiming();
    void scrollsAndSpeedsAreKept();
    void oddStepsAreListed();
    void faultsAreNamed();
    void otherWaysToSaveReadTheSame();
};

void StepManiaTest::everyChartIsRead()
{
    const ReadResult read = readStepMania(simfileSample(), {});
    const Project& project = read.project;
    QCOMPARE(codesOf(read.diagnostics), "");
    QVERIFY(*project.song ==
            Header({{Field::Title, "灯: Lantern"}, {Field::Artist, "Test"}, {Field::Music, "song.ogg"}}));
    QCOMPARE(project.charts.size(), 2);
    const Chart& chart = project.charts[0];
    QVERIFY(*chart.header ==
            Header({{Field::ChartName, "Hard"}, {Field::Level, "9"}, {Field::Difficulty, "4"}}));
    QCOMPARE(placesOf(chart), "0/1 0/bg 2400/2+7200 4800/4 12800/3 16000/4");
    QCOMPARE(musicTimesOf(read), "0.25 0.25 0.75 1.75 3.08333 3.41667");
    QCOMPARE(eventsOf(chart, EventKind::Stop), "3200=48");
    QCOMPARE(countNotes(chart.notes).mines, 1);
    QVERIFY(project.sound(chart.notes.front().sound).displayName() == "kick.wav");
    QCOMPARE(placesOf(project.charts[1]), "0/TL 0/TR");
    QVERIFY(project.chartLabel(project.charts[1]) == "Easy (dance-double)");
    QVERIFY(!project.charts[1].linked);
}

void StepManiaTest::pausesAndWarpsKeepTime()
{
    const std::vector<std::pair<const char*, const char*>> cases{
        {"#STOPS:2=0.5;", "0 1 2 3.5 4.5 5.5 6.5 7.5"},
        {"#DELAYS:0=1,2=0.5;", "1 2 3.5 4.5 5.5 6.5 7.5 8.5"},
        {"#BPMS:0=60,2=120;#STOPS:2=1;#DELAYS:2=1;", "0 1 3 4.5 5 5.5 6 6.5"},
        {"#WARPS:2=3;", "0 1 2 3 4"},
        {"#WARPS:2=2,3=2;#STOPS:3=0.5;", "0 1 2 2.5 3.5 4.5"},
        {"#STOPS:1.5=-2;", "0 1 2 3 4 5"},
        {"#BPMS:0=60,2=-60,3=120;", "0 1 2 2.5 3"},
        {"#STOPS:1.5=-2,2.5=1.25;", "0 1 2.25 3.25 4.25 5.25 6.25"},
        {"#FAKES:1=6;", "0 7"},
    };
    for (const auto& [tags, times] : cases)
        QCOMPARE(musicTimesOf(readSteps(tags)), times);
    QCOMPARE(codesOf(readSteps("#WARPS:2=3;").diagnostics), "fake-notes");
}

void StepManiaTest::signaturesMoveOnlyBarLines()
{
    const ReadResult read = readSteps("#TIMESIGNATURES:0=3=4,4=4=4;");
    QCOMPARE(musicTimesOf(read), "0 1 2 3 4 5 6 7");
    QVERIFY(read.project.charts[0].timing.measures().lengths() ==
            std::vector<MeasureLength>({{0, 0.75}, {1, 0.25}}));
}

void StepManiaTest::aChartMayHaveItsOwnTiming()
{
    const Project project =
        readStepMania("#BPMS:0=60;#STOPS:1=1;#OFFSET:0.5;#NOTEDATA:;#NOTES:10000;"
                      "#NOTEDATA:;#BPMS:0=90;#NOTES:1000;#NOTEDATA:;#STEPSTYPE:dance-solo;#NOTES:;",
                      {})
            .project;
    QCOMPARE(eventsOf(project.charts[0], EventKind::Stop), "2400=48");
    QCOMPARE(eventsOf(project.charts[1], EventKind::Stop), "");
    QCOMPARE(project.charts[1].timing.initialBpm(), 90);
    QCOMPARE(project.charts[1].musicOffset, -0.5);
    QVERIFY(!project.charts[1].linked && project.charts[2].linked);
    QVERIFY(project.charts[0].layout->id == "5k" && project.charts[2].layout->id == "6k");
}

void StepManiaTest::scrollsAndSpeedsAreKept()
{
    const Chart chart =
        readSteps("#SCROLLS:0=1,2=0.5;#SPEEDS:0=1=0=0,1=2=2=0,4=1=0.5=1;#LABELS:0=Song Start,4=Drop;")
            .project.charts[0];
    QCOMPARE(eventsOf(chart, EventKind::Scroll), "4800=0.5");
    QCOMPARE(eventsOf(chart, EventKind::Spacing), "2400=1 7200=2 9600=2 10800=1");
    QVERIFY(*chart.bookmarks == std::vector<Bookmark>({{Position(9600), "Drop"}}));
}

void StepManiaTest::oddStepsAreListed()
{
    const ReadResult read = readSteps("", "42F3\n3L0X\n&\n0010");
    QCOMPARE(placesOf(read.project.charts[0]), "0/1+4800 0/2 0/3 4800/2");
    QCOMPARE(codesOf(read.diagnostics),
             "end-without-hold fake-notes hold-without-end not-imported unknown-note");
}

void StepManiaTest::faultsAreNamed()
{
    QCOMPARE(refusalOf(readStepMania, "#TITLE:Nothing;"), "not-stepmania");
    QCOMPARE(refusalOf(readStepMania, "#BPMS:0=0;#NOTEDATA:;"), "missing-tempo");
    QCOMPARE(refusalOf(readStepMania, "\n#BPMS:0=120,\n4=fast;#NOTEDATA:;"), "bad-value:3");
    QCOMPARE(refusalOf(readStepMania, "#BPMS:0=120,5;#NOTEDATA:;"), "bad-value:1");
    QCOMPARE(refusalOf(readStepMania, "#BPMS:0=120;\n#NOTES:1000;"), "bad-value:2");
    QCOMPARE(refusalOf(readStepMania, "#BPMS:0=120;#NOTEDATA:;#NOTES:" + std::string(65, '0')), "too-large");
}

void StepManiaTest::otherWaysToSaveReadTheSame()
{
    QCOMPARE(misreadVariants(readStepMania, QString::fromStdString(simfileSample()),
                             {"#NOTES", "#BPMS", "dance-double", "000M", "K[1]"}),
             "");
}

CW_TEST_SUITE(StepManiaTest)

} // namespace cw

#include "stepmania_test.moc"
