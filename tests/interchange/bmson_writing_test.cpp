#include "core/formats/bmson/bmson.h"
#include "core/io/files.h"
#include "tests/interchange/helpers.h"
#include "tests/interchange/random_chart.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw {

using namespace test;

namespace {

Project throughBmson(const Project& project)
{
    return readBmson(writeBmson(project, {}).bytes, {}).project;
}

QJsonDocument writtenJson(const Project& project)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(writeBmson(project, {}).bytes));
}

Project sampleProject()
{
    return readBmson(readFile(sourcePath("tests/interchange/samples/sample.bmson")), {}).project;
}

/// At 60 BPM. Sounds 1 to 3 are a stem cut at each second, and each pair is a beat and a sound.
Project slicedProject(const std::vector<std::pair<int, SoundId>>& placed)
{
    std::vector<Note> notes;
    notes.reserve(placed.size());
    for (const auto& [beat, sound] : placed)
        notes.push_back({.position = Position(beat * countsPerBeat), .sound = sound});
    return projectOf({.timing = Timing(60, {}, {}), .notes = NoteList(notes)},
                     {{},
                      {SoundSlice{"stem.wav", 0, 1}},
                      {SoundSlice{"stem.wav", 1, 2}},
                      {SoundSlice{"stem.wav", 2}},
                      {MidiVoice()}});
}

} // namespace

class BmsonWritingTest : public QObject {
    Q_OBJECT

private slots:
    void aChartComesBackWhole();
    void unknownFieldsFollowTheirObjects();
    void slicesBecomeRuns();
    void slicesOutOfOrderAreNamed();
    void lossesAreListed();
    void musicBecomesANote();
    void randomChartsAreExact();
    void gimmicksStayWithinTenMicroseconds();
};

void BmsonWritingTest::aChartComesBackWhole()
{
    const Project project = sampleProject();
    QCOMPARE(codesOf(writeBmson(project, {}).losses), "");
    QVERIFY(throughBmson(project) == project);
    const QJsonDocument json = writtenJson(project);
    QCOMPARE(json["info"]["judge_rank"].toInt(), 80);
    QCOMPARE(json["info"]["total"].toInt(), 150);
    QCOMPARE(json["info"]["resolution"].toInt(), 240);
    QVERIFY(
        unknownBmsonFields(project.charts[0]) ==
        std::vector<std::string>({"accent", "bga_sequence", "colour", "ease", "editor", "k", "title_image"}));
}

void BmsonWritingTest::unknownFieldsFollowTheirObjects()
{
    Project project = sampleProject();
    Chart& chart = project.charts[0];
    // Both notes of the first stack change lane, and a septuplet changes the resolution.
    std::vector<Note> notes = chart.notes.toVector();
    notes[0].lane = notes[1].lane = Lane::key(5);
    notes.push_back({.position = Position::ratio(countsPerBeat, 7)});
    chart.notes = NoteList(notes);
    const QJsonDocument json = writtenJson(project);
    QCOMPARE(json["info"]["resolution"].toInt(), 1680);
    QCOMPARE(json["info"]["title_image"].toString(), "title.png");
    QCOMPARE(json["editor"]["zoom"].toDouble(), 1.5);
    QCOMPARE(json["scroll_events"][0]["ease"].toString(), "in");
    QCOMPARE(json["sound_channels"][1]["colour"][1].toInt(), 2);
    QVERIFY(json["sound_channels"][1]["notes"][0]["accent"].toBool());

    chart.timing = chart.timing.withEvents({});
    QCOMPARE(codesOf(writeBmson(project, {}).losses), "lost-unknown-fields");
}

void BmsonWritingTest::slicesBecomeRuns()
{
    // Two plays that overlap, and then one that a restart cuts short.
    const Project project =
        slicedProject({{0, 1}, {1, 2}, {2, 3}, {1, 1}, {2, 2}, {3, 3}, {8, 1}, {9, 1}, {10, 2}, {11, 3}});
    QVERIFY(soundsBmsonCannotHold(project, project.charts[0]).empty());
    QCOMPARE(writtenJson(project)["sound_channels"].toArray().size(), 3);
    QCOMPARE(worstDrift(project, throughBmson(project)), 0);
}

void BmsonWritingTest::slicesOutOfOrderAreNamed()
{
    const auto lost = [](const Project& project) {
        return soundsBmsonCannotHold(project, project.charts[0]);
    };
    QVERIFY(lost(slicedProject({{0, 1}, {1, 2}, {3, 3}})) == std::vector<SoundId>({1, 2, 3}));
    // The second play breaks off, which takes the first with it: they share their sounds.
    QVERIFY(lost(slicedProject({{0, 1}, {1, 2}, {2, 3}, {8, 1}})) == std::vector<SoundId>({1, 2, 3}));
    const Project voiced = slicedProject({{0, 1}, {1, 2}, {2, 3}, {4, 4}});
    QVERIFY(lost(voiced) == std::vector<SoundId>({4}));
    QCOMPARE(codesOf(writeBmson(voiced, {}).losses), "lost-sounds");
    QCOMPARE(throughBmson(voiced).charts[0].notes.size(), 4);
}

void BmsonWritingTest::lossesAreListed()
{
    const Project project = projectOf(
        {.header = Header{{Field::Comment, "Hello"}, {Field::Level, "★3"}},
         .layout = *findLayout("4k"),
         .timing = Timing(
             120, {},
             {{{}, EventKind::Spacing, 2}, {{}, EventKind::SecondLayerImage}, {{}, EventKind::Tempo, -1}}),
         .notes = NoteList({{.lane = Lane::key(0), .sound = 1, .volume = 30}}),
         .bookmarks = std::vector<Bookmark>(1)},
        {{}, {SoundFile{"kick.wav"}, "Drums"}});
    QCOMPARE(codesOf(writeBmson(project, {}).losses),
             "lost-bookmarks lost-field-values lost-fields lost-image-layer lost-lanes "
             "lost-spacing lost-timing-events lost-volumes");
    QCOMPARE(placesOf(throughBmson(project).charts[0]), "0/bg");
}

void BmsonWritingTest::musicBecomesANote()
{
    for (const double offset : {0.0, -0.3217, 2.5003}) {
        const Project project =
            projectOf({.header = Header{{Field::Music, "song.ogg"}},
                       .timing = Timing(173, {}, {}),
                       .notes = NoteList({{.position = Position(9600), .lane = Lane::key(1)}}),
                       .musicOffset = offset});
        QCOMPARE(codesOf(writeBmson(project, {}).losses), "");
        const Project back = throughBmson(project);
        const Chart& chart = back.charts[0];
        QVERIFY(back.sound(chart.notes.front().sound).displayName() == "song.ogg");
        QVERIFY(isNear(chart.timing.seconds(chart.notes.back().position) -
                           chart.timing.seconds(chart.notes.front().position),
                       240.0 / 173 + offset, 1e-5));
    }
}

void BmsonWritingTest::randomChartsAreExact()
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Project project = randomProject(
            seed,
            {{16, 12, 20, 7, 9}, {1, 1, 0.75, 25.0 / 192, 0.33, 2.0 / 7}, {90, 173.5, 2000}, {48, 1.5}});
        QCOMPARE(codesOf(writeBmson(project, {}).losses), "");
        const Project back = throughBmson(project);
        QCOMPARE(placesOf(back.charts[0]), placesOf(project.charts[0]));
        QVERIFY(back.charts[0].timing == project.charts[0].timing);
        QCOMPARE(worstDrift(project, back), 0);
    }
}

void BmsonWritingTest::gimmicksStayWithinTenMicroseconds()
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Project project = randomProject(seed, {{16, 997, 1009, 49'152, 313, 71},
                                                     {1, 0.00000125, 52.5, 0.123456789},
                                                     {0.00198, 150, 1.74e9},
                                                     {0.37, 1e4 / 3}});
        const WriteResult written = writeBmson(project, {});
        QVERIFY(codesOf(written.losses).contains("rounded-positions"));
        QVERIFY(worstDrift(project, readBmson(written.bytes, {}).project) < 1e-5);
        QVERIFY(writtenJson(project)["lines"].toArray().last().toObject().value("y").toDouble() <=
                std::numeric_limits<std::int32_t>::max());
    }
}

CW_TEST_SUITE(BmsonWritingTest)

} // namespace cw

#include "bmson_writing_test.moc"
