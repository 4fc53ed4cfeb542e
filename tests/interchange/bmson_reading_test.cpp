#include "core/formats/bmson/bmson.h"
#include "core/io/files.h"
#include "tests/interchange/helpers.h"

namespace cw {

using namespace test;

namespace {

std::string bmsonWith(std::string_view info, std::string_view rest)
{
    return say(R"({"version":"1.0.0","info":{"init_bpm":120%1},%2})", info, rest);
}

std::string bmsonNotes(std::string_view notes, std::string_view info = "")
{
    return bmsonWith(info, say(R"("sound_channels":[{"name":"stem.wav","notes":[%1]}])", notes));
}

std::string bmsonSample()
{
    return readFile(sourcePath("tests/interchange/samples/sample.bmson"));
}

std::vector<SoundSource> sourcesOf(const Project& project)
{
    std::vector<SoundSource> sources;
    for (const Note& note : project.charts[0].notes)
        sources.push_back(project.sound(note.sound).source);
    return sources;
}

} // namespace

class BmsonReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsNotesOfEveryKind();
    void readsHeaderAndTiming();
    void continuingNotesAreSlices();
    void aRestartDecidesItsPulse();
    void anyResolutionIsExact();
    void modesNameLayouts();
    void strayNotesAreReported();
    void strayNotesSurviveSaving();
    void faultsNameTheirLine();
    void otherWaysToSaveReadTheSame();
};

void BmsonReadingTest::readsNotesOfEveryKind()
{
    const auto [project, diagnostics] = readBmson(bmsonSample(), {});
    const Chart& chart = project.charts[0];
    QCOMPARE(codesOf(diagnostics), "");
    QCOMPARE(placesOf(chart), "0/S 0/S 2400/bg 7200/3 9600/4 12000/2+4800");
    const std::vector<Note> notes = chart.notes.toVector();
    QVERIFY(notes[0].sound != notes[1].sound);
    QVERIFY(project.sound(notes[0].sound) == Sound{SoundFile{"kick.wav"}});
    QVERIFY(project.sound(notes[1].sound) == project.sound(notes[0].sound));
    QCOMPARE(notes[2].sound, noSound);
    QVERIFY(notes[3].kind == NoteKind::Invisible && notes[3].sound == notes[0].sound);
    QCOMPARE(notes[4].damage(), 12.5);
    QVERIFY(notes[5].holdStyle() == HoldStyle::HellCharge);
    QVERIFY(project.sound(notes[5].tailSound).displayName() == "release.wav");
}

void BmsonReadingTest::readsHeaderAndTiming()
{
    const Project project = readBmson(bmsonSample(), {}).project;
    const Chart& chart = project.charts[0];
    QVERIFY(*project.song == Header({{Field::Title, "Lantern \"灯\""},
                                     {Field::Artist, "Test"},
                                     {Field::Subartist, "movie:Test"},
                                     {Field::Maker, "Maker"}}));
    QVERIFY(*chart.header == Header({{Field::ChartName, "HYPER"},
                                     {Field::Level, "7"},
                                     {Field::Rank, "2"},
                                     {Field::Total, "390"},
                                     {Field::HoldStyle, "2"}}));
    QVERIFY(chart.timing.measures().lengths() == std::vector<MeasureLength>({{1, 0.75}}));
    QVERIFY(isNear(chart.timing.seconds(Position(16800)), 2 + 0.75 + 0.25));
    QCOMPARE(eventsOf(chart, EventKind::Scroll), "4800=0.5");
    QCOMPARE(eventsOf(chart, EventKind::MissImage), "9600=7");
    QVERIFY(chart.images->at(7) == "sky.png");
}

void BmsonReadingTest::continuingNotesAreSlices()
{
    const std::string notes =
        R"({"y":960,"c":true},{"y":0,"c":false},{"x":1,"y":480,"c":true},{"y":1440},{"y":1920,"c":true})";
    const Project project = readBmson(bmsonNotes(notes), {}).project;
    QVERIFY(sourcesOf(project) ==
            std::vector<SoundSource>({SoundSlice{"stem.wav", 0, 1}, SoundSlice{"stem.wav", 1, 2},
                                      SoundSlice{"stem.wav", 2, 3}, SoundSlice{"stem.wav", 0, 1},
                                      SoundSlice{"stem.wav", 1}}));
    QCOMPARE(project.sounds->size(), 5);
}

void BmsonReadingTest::aRestartDecidesItsPulse()
{
    const std::string notes = R"({"y":0,"c":true},{"y":480,"c":true},{"x":1,"y":480,"c":false})";
    QVERIFY(sourcesOf(readBmson(bmsonNotes(notes), {}).project) ==
            std::vector<SoundSource>(3, SoundFile{"stem.wav"}));
}

void BmsonReadingTest::anyResolutionIsExact()
{
    QCOMPARE(
        placesOf(
            readBmson(bmsonNotes(R"({"x":1,"y":1,"l":6.0})", R"(,"resolution":7)"), {}).project.charts[0]),
        "342(6/7)/1+2057(1/7)");
    QCOMPARE(placesOf(readBmson(bmsonNotes(R"({"y":240})", R"(,"resolution":0)"), {}).project.charts[0]),
             "2400/bg");
    // A measure of 1/7 beat is not whole counts, and bar lines must not move any time.
    const std::string odd = bmsonWith(R"(,"resolution":14)",
                                      R"("lines":[{"y":2}],"sound_channels":[{"notes":[{"y":1},{"y":16}]}])");
    const Chart chart = readBmson(odd, {}).project.charts[0];
    QVERIFY(isNear(chart.timing.seconds(chart.notes.front().position), 0.5 / 14));
    QVERIFY(isNear(chart.timing.seconds(chart.notes.back().position), 8.0 / 14));
}

void BmsonReadingTest::modesNameLayouts()
{
    const std::vector<std::tuple<const char*, int, const char*, const char*>> cases{
        {"beat-14k", 16, "beat-14k", "0/S2"},
        {"BEAT-10K", 9, "beat-10k", "0/6"},
        {"keyboard-24k", 26, "keyboard-24k", "0/W2"},
        {"keyboard-24k-double", 27, "keyboard-24k-double", "0/25"},
        {"generic-8keys", 1, "8k", "0/TL"},
        {"generic-12keys", 12, "12k", "0/12"},
        {"circle", 3, "3k", "0/3"}};
    for (const auto& [mode, x, layout, place] : cases) {
        const Project project =
            readBmson(bmsonNotes(say(R"({"x":%1,"y":0})", x), say(R"(,"mode_hint":"%1")", mode)), {}).project;
        QCOMPARE(project.charts[0].layout->id.c_str(), layout);
        QCOMPARE(placesOf(project.charts[0]), place);
        QVERIFY(writeBmson(project, {}).bytes.find(lowerCase(mode)) != std::string::npos);
    }
}

void BmsonReadingTest::strayNotesAreReported()
{
    const auto [project, diagnostics] =
        readBmson(bmsonNotes(R"({"x":9,"y":0,"l":240},{"x":1,"y":240,"up":true})"), {});
    QCOMPARE(placesOf(project.charts[0]), "0/bg 2400/bg");
    QCOMPARE(codesOf(diagnostics), "end-without-hold note-outside-layout");
}

void BmsonReadingTest::strayNotesSurviveSaving()
{
    const std::string text =
        bmsonWith("", R"("sound_channels":[{"name":"a.wav","notes":[{"x":9,"y":0,"l":240}]}],)"
                      R"("mine_channels":[{"notes":[{"x":10,"y":480,"damage":5,"tint":1}]}])");
    const WriteResult written = writeBmson(readBmson(text, {}).project, {});
    QCOMPARE(codesOf(written.losses), "");
    const QByteArray asDouble = QByteArray::fromStdString(written.bytes).replace("beat-7k", "beat-14k");
    QCOMPARE(placesOf(readBmson(asDouble.toStdString(), {}).project.charts[0]), "0/8+2400 4800/9");
}

void BmsonReadingTest::faultsNameTheirLine()
{
    const std::vector<std::pair<std::string, const char*>> cases{
        {"", "not-bmson"},
        {"{\"info\":{},\n\"lines\":[{\"y\":0},\n]}", "bad-json:3"},
        {"{\"info\":{},\r\"other\":[1 2]}", "bad-json:2"},
        {"{\"info\":{}}\n{}", "bad-json:2"},
        {"{\"info\":\n{\"title\":\"caf\xE9\"}}", "bad-encoding:2"},
        {"{\"info\":\n{\"title\":\"a\tb\"}}", "bad-json:2"},
        {"{\"info\":{},\n\"lines\":[{\"y\":-1}]}", "bad-value:2"},
        {"{\"info\":{},\n\"lines\":[{\"y\":0.5}]}", "bad-value:2"},
        {"{\"info\":{},\n\n\"sound_channels\":{}}", "bad-value:3"},
        {"[]", "not-bmson"},
        {"{}", "not-bmson"},
        {R"({"info":{},"soundChannel":[]})", "old-bmson"},
        {bmsonNotes(R"({"y":9000000000000})"), "too-large"},
        {bmsonNotes(R"({"x":1,"y":0,"l":9000000000000})"), "too-large"},
    };
    for (const auto& [text, refusal] : cases)
        QCOMPARE(refusalOf(readBmson, text), refusal);
}

void BmsonReadingTest::otherWaysToSaveReadTheSame()
{
    QCOMPARE(misreadVariants(readBmson, QString::fromStdString(bmsonSample()),
                             {"init_bpm", "\"y\"", "sound_channels"}),
             "");
}

CW_TEST_SUITE(BmsonReadingTest)

} // namespace cw

#include "bmson_reading_test.moc"
