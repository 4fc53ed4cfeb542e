#include "core/formats/project/payload.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_key.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"

#include <random>

namespace cw {

using test::refusalOf;

namespace {

/// The samples of version 1 hold this, so it must not change.
Project projectWithEveryField()
{
    const Position septuplet = Position::ratio(2400, 7);
    Header header;
    for (const FieldInfo& info : fields().first(19))
        header[info.field] = "値 " + std::string(info.key);
    header[Field::Genre] = "";
    const Layout pair{"pair",
                      "#2K",
                      "generic-2keys",
                      {{"L", LaneRole::Scratch, "16", 8, 0, {"Left Shift", "A"}, 0},
                       {"R", LaneRole::Trigger, "", 0, -1, {}, 1}}};
    const Chart chart{
        .header = header,
        .layout = pair,
        .timing = Timing(133.33, Measures({{1, 0.75, "3/4", 2}, {4, 0.333, ""}}),
                         {{Position(9600), EventKind::Tempo, -5},
                          {septuplet, EventKind::Stop, 48, 0, 1},
                          {Position(), EventKind::MissImage, 0, 7}}),
        .notes = NoteList(
            {{septuplet, septuplet, Lane::key(1), 3, 1, 2, 2, 30},
             {.position = septuplet, .lane = Lane::background(4095), .sound = 3},
             {.position = Position(343), .lane = Lane::key(0), .detail = 950, .kind = NoteKind::Mine},
             {.position = Position(96000), .lane = Lane::key(0), .sound = 4, .kind = NoteKind::Invisible}}),
        .musicOffset = -0.125,
        .soundByBmsId = std::vector<SoundId>{0, 1, 0, 4},
        .images = std::map<ImageId, std::string>{{7, "miss.png"}},
        .bookmarks = std::vector<Bookmark>{{septuplet, "Drop"}},
        .origin =
            Origin{"bms", "a.bms", std::string("#TITLE \x83\x5c\0\r\n", 12), "Shift_JIS", {2, 1}, {{3, -2}}}};
    Project project = projectOf(chart, {{},
                                        {SoundFile{"drums\\kick.wav"}, "Drums", 0xff102030},
                                        {SoundSlice{"stem.ogg", 1.5}},
                                        {MidiVoice{10, 127, 36, 1, 0.1}},
                                        {}});
    project.addChart({.layout = pair, .linked = false, .origin = chart.origin});
    project.folder = "../音";
    return project;
}

Project readWith(std::string_view bytes, const std::string& passphrase = {})
{
    return readProject(bytes, {.passphrase = passphrase}).project;
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryField()
    {
        const Project project = projectWithEveryField();
        const WriteResult written = writeProject(project, {});
        QVERIFY(written.losses.empty());
        QVERIFY(readWith(written.bytes) == project);
        QVERIFY(written.bytes != writeProject(project, {}).bytes);
    }

    void samplesOfVersionOneOpenWhole()
    {
        const std::filesystem::path samples = test::sourcePath("tests/storage/samples");
        QVERIFY(readWith(readFile(samples / "version1.chartproj")) == projectWithEveryField());
        // It was written with the accent composed.
        QVERIFY(readWith(readFile(samples / "version1_passphrase.chartproj"), "cafe\u0301") ==
                projectWithEveryField());
    }

    void randomNotesSurvive()
    {
        std::mt19937 random(7);
        const auto below = [&](int count) { return static_cast<int>(random() % count); };
        const auto anyPosition = [&] { return Position::ratio(below(100'000), 1 + below(13)); };
        for (int round = 0; round < 20; ++round) {
            std::vector<Note> notes(below(1500));
            for (Note& note : notes) {
                note = {.position = anyPosition(), .sound = static_cast<SoundId>(below(5000))};
                note.lane = below(2) == 0 ? Lane::key(below(8)) : Lane::background(below(300));
                note.length = note.lane.isKey() && below(4) == 0 ? anyPosition() : Position();
                note.volume = static_cast<std::uint8_t>(below(2) == 0 ? fullVolume : below(101));
            }
            const Project project = projectOf({.notes = NoteList(notes)});
            QVERIFY(readWith(writeProject(project, {}).bytes) == project);
        }
    }

    void anyChangedOrMissingByteIsRefused()
    {
        const std::string whole = writeProject(projectWithEveryField(), {}).bytes;
        for (std::size_t index = 0; index < whole.size(); ++index) {
            std::string changed = whole;
            changed[index] ^= 1;
            QVERIFY(!refusalOf([&] { readWith(changed); }).isEmpty());
            QVERIFY(!refusalOf([&] { readWith(whole.substr(0, index)); }).isEmpty());
        }
    }

    /// The key is no secret, so anyone can put a valid envelope around nonsense.
    void aDamagedPayloadIsRefusedOrValid()
    {
        const std::string whole = encodePayload(projectWithEveryField());
        for (std::size_t index = 0; index < whole.size(); ++index) {
            QVERIFY(!refusalOf([&] { std::ignore = decodePayload(whole.substr(0, index)); }).isEmpty());
            for (const char byte : {'\x00', '\x7f', '\xff'}) {
                std::string changed = whole;
                changed[index] = byte;
                std::optional<Project> read;
                if (refusalOf([&] { read = decodePayload(changed); }).isEmpty())
                    QVERIFY(decodePayload(encodePayload(*read)).charts == read->charts);
            }
        }
    }

    void aHugeCountIsRefusedAtOnce()
    {
        const std::string millionsOfSounds("\0\0\xff\xff\xff\x7f", 6);
        QCOMPARE(refusalOf([&] { readWith(ProjectKey({}).sealPayload(millionsOfSounds)); }),
                 "project-too-large");
    }

    void whatCouldNotBeReadIsNotWritten()
    {
        const Project project = projectOf({.notes = NoteList({Note{.lane = Lane::key(20)}})});
        QCOMPARE(refusalOf([&] { std::ignore = writeProject(project, {}); }), "invalid-project");
    }

    void aNewerVersionIsRefusedByName()
    {
        std::string bytes = writeProject(projectWithEveryField(), {}).bytes;
        bytes[8] = 9;
        try {
            std::ignore = readProject(bytes, {.fileName = "new.chartproj"});
            QFAIL("It opened");
        } catch (const Error& error) {
            QVERIFY(QString(error.what()).startsWith("new.chartproj: is a project of format version 9,"));
        }
    }

    void aWrongPassphraseIsToldFromDamage()
    {
        const std::string bytes =
            readFile(test::sourcePath("tests/storage/samples/version1_passphrase.chartproj"));
        QCOMPARE(refusalOf([&] { readWith(bytes); }), "passphrase-needed");
        QCOMPARE(refusalOf([&] { readWith(bytes, "cafe"); }), "wrong-passphrase");
        for (const std::size_t index : {std::size_t{20}, bytes.size() - 40}) {
            std::string changed = bytes;
            changed[index] ^= 1;
            QCOMPARE(refusalOf([&] { readWith(changed, "caf\u00e9"); }), "damaged-project");
        }
    }
};

CW_TEST_SUITE(ProjectFileTest)

} // namespace cw

#include "project_file_test.moc"
