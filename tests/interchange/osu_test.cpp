#include "core/formats/osu/osu.h"
#include "core/io/files.h"
#include "tests/interchange/helpers.h"
#include "tests/interchange/random_chart.h"

#include <set>

namespace cw {

using namespace test;

namespace {

std::string osuSample()
{
    return readFile(sourcePath("tests/interchange/samples/sample.osu"));
}

/// Its first timing point is on line 6.
std::string osuMap(std::string_view timingPoints, const std::vector<double>& times)
{
    std::string text = say(
        "[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n%1\n[HitObjects]\n", timingPoints);
    for (const double time : times)
        text += say("64,192,%1,1,0\n", time);
    return text;
}

Chart osuChart(std::string_view timingPoints, const std::vector<double>& times)
{
    return readOsu(osuMap(timingPoints, times), {}).project.charts[0];
}

} // namespace

class OsuTest : public QObject {
    Q_OBJECT

private slots:
    void readsAMap();
    void truncatedTimesFindTheirGridLines();
    void barLinesStandAtTimingPoints();
    void everyTimeStaysWithinAMillisecond();
    void faultsAreNamed();
    void otherWaysToSaveReadTheSame();
    void aMapComesBackWhole();
    void exportListsItsLosses();
    void randomChartsKeepTheirTimes();
};

void OsuTest::readsAMap()
{
    const auto [project, diagnostics] = readOsu(osuSample(), {});
    const Chart& chart = project.charts[0];
    QCOMPARE(codesOf(diagnostics), "not-imported");
    QVERIFY(*project.song == Header({{Field::Title, "灯: Lantern"},
                                     {Field::Artist, "Test"},
                                     {Field::Maker, "Maker"},
                                     {Field::BackgroundImage, "sky.jpg"},
                                     {Field::Music, "song.ogg"}}));
    // One measure of 3/4 comes first, so that the music is heard from its start.
    QVERIFY(isNear(chart.musicOffset, 0.35 - 1.5));
    QCOMPARE(placesOf(chart), "7200/1 7200/bg 8000/2 9600/3+4800 21942(6/7)/4");
    QCOMPARE(eventsOf(chart, EventKind::Tempo), "21600=180");
    QCOMPARE(eventsOf(chart, EventKind::Scroll), "9600=2 21600=1");
    QCOMPARE(chart.timing.measures().start(4), Position(21600 + 9600));
    QCOMPARE(chart.bookmarks->at(0).position, Position(14400));
    std::string sounds;
    for (const Note& note : chart.notes)
        sounds += say("%1 %2;", project.sound(note.sound).displayName(), note.volume);
    QCOMPARE(sounds.c_str(), " 100;pad.wav 40;kick.wav 30;kick.wav 60;soft-hitclap2.wav 80;");
}

void OsuTest::truncatedTimesFindTheirGridLines()
{
    for (const double bpm : {97.0, 175.0, 222.22}) {
        for (const int division : {3, 4, 5, 6, 7, 8, 12, 16}) {
            std::vector<double> times(200);
            for (int step = 0; step < std::ssize(times); ++step)
                times[step] = std::floor(step * 60'000 / bpm / division);
            const Chart chart = osuChart(say("0,%1,4", 60'000 / bpm), times);
            QCOMPARE(chart.timing.initialBpm(), bpm);
            std::int64_t step = 0;
            for (const Note& note : chart.notes)
                QCOMPARE(note.position, Position::ratio(step++ * countsPerBeat, division));
        }
    }
}

void OsuTest::barLinesStandAtTimingPoints()
{
    // The second point is 0.7 ms short of a bar line, and the third cuts a measure off at no grid line.
    const Chart chart = osuChart("0,342.857142857143,4\n5485,500,4\n6002,400,4", {5485, 5985, 6002, 6402});
    QCOMPARE(placesOf(chart), "38400/1 40800/1 40878/1 43278/1");
    QCOMPARE(chart.timing.measures().start(5), Position(40878));
    QVERIFY(isNear(chart.timing.seconds(Position(43278)), 6.402));
}

void OsuTest::everyTimeStaysWithinAMillisecond()
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        const std::array beats{500.0, 333.3, 412.77, 1e-9, 0.3, 20'000.0, 1e30};
        std::string points;
        for (int index = 0; index < 20; ++index)
            points += say("%1,%2,%3\n", static_cast<double>(random() % 40'000) / 2 - 500,
                          beats.at(random() % beats.size()), random() % 8);
        std::set<double> times;
        while (times.size() < 300)
            times.insert(static_cast<double>(random() % 20'000) - 1000);
        const Chart chart = osuChart(points, {times.begin(), times.end()});
        QCOMPARE(countNotes(chart.notes).playable, times.size());
        auto time = times.begin();
        for (const Note& note : chart.notes)
            QVERIFY(isNear((chart.timing.seconds(note.position) + chart.musicOffset) * 1000, *time++, 1.001));
    }
}

void OsuTest::faultsAreNamed()
{
    QCOMPARE(refusalOf(readOsu, "[General]\nMode: 1\n[HitObjects]"), "not-mania:2");
    QCOMPARE(refusalOf(readOsu, "[General]\n[HitObjects]"), "not-mania");
    QCOMPARE(refusalOf(readOsu, "#TITLE Another format"), "not-osu");
    QCOMPARE(refusalOf(readOsu, "[General]\nMode: 3\nCircleSize: 0\n[HitObjects]"), "bad-key-count");
    QCOMPARE(refusalOf(readOsu, osuMap("0,500", {1e300})), "too-large");
    const Chart endless{.timing = Timing(0.001, {}, {}), .notes = NoteList({{.position = Position(9600)}})};
    QVERIFY_THROWS_EXCEPTION(Error, (void)writeOsu(projectOf(endless), {}));
    const Diagnostics diagnostics = readOsu(osuMap("0,NaN", {500}), {}).diagnostics;
    QCOMPARE(codesOf(diagnostics), "bad-line missing-tempo");
    QVERIFY(diagnostics[0].line == 6);
    QCOMPARE(codesOf(readOsu(osuMap("0,500", {}) + "//caf\xE9\n", {}).diagnostics), "bad-encoding");
}

void OsuTest::otherWaysToSaveReadTheSame()
{
    QCOMPARE(misreadVariants(readOsu, QString::fromStdString(osuSample()),
                             {"[HitObjects]", "[General]", "Mode", "CircleSize", "Sample"}),
             "");
}

void OsuTest::aMapComesBackWhole()
{
    const Project project = readOsu(osuSample(), {}).project;
    const WriteResult written = writeOsu(project, {});
    QCOMPARE(codesOf(written.losses), "");
    QVERIFY(readOsu(written.bytes, {}).project == project);
}

void OsuTest::exportListsItsLosses()
{
    const Project project =
        projectOf({.header = Header{{Field::Title, "One\n[HitObjects]"}, {Field::Genre, "Pop"}},
                   .layout = *findLayout("4k"),
                   .timing = Timing(120, {},
                                    {{Position(2400), EventKind::Stop, 48},
                                     {{}, EventKind::Scroll, -1},
                                     {{}, EventKind::Spacing, 2}}),
                   .notes = NoteList({{.lane = Lane::key(0), .sound = 1},
                                      {.lane = Lane::key(1), .sound = 1},
                                      {.length = Position(4800), .lane = Lane::key(1), .sound = 2},
                                      {.lane = Lane::key(2), .kind = NoteKind::Mine},
                                      {.position = Position(1)}})},
                  {{}, {SoundFile{"kick.wav"}}, {MidiVoice()}});
    const WriteResult written = writeOsu(project, {});
    QCOMPARE(codesOf(written.losses),
             "added-bar-lines limited-scroll lost-events lost-fields lost-lanes lost-layers lost-line-breaks "
             "lost-mines lost-silent-notes lost-sounds lost-stops rounded-times");
    QCOMPARE(placesOf(readOsu(written.bytes, {}).project.charts[0]), "0/1+7200 0/bg 0/bg");
}

void OsuTest::randomChartsKeepTheirTimes()
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        Project project =
            randomProject(seed, {{16, 12, 20, 7}, {1, 1, 0.75, 1.125, 0.333}, {90, 173.5, 200}, {48, 7}});
        project.charts[0].musicOffset = seed * 0.0137 - 0.4;
        // Half a millisecond on the way out, and one on the way in.
        QVERIFY(worstDrift(project, readOsu(writeOsu(project, {}).bytes, {}).project) < 1.501e-3);

        // Without tempo changes inside measures, the very positions come back.
        project = randomProject(seed, {{4, 8, 12}, {1, 1, 0.75, 1.5}, {150}, {}});
        const Project back = readOsu(writeOsu(project, {}).bytes, {}).project;
        QVERIFY(back.charts[0].timing.measures().start(11) == project.charts[0].timing.measures().start(11));
        QVERIFY(worstDrift(project, back) < 1e-9);
    }
}

CW_TEST_SUITE(OsuTest)

} // namespace cw

#include "osu_test.moc"
