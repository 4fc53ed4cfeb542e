#include "tests/pack_fixture/pack_fixture.h"

#include "core/audio/encode.h"
#include "core/crypto/envelope.h"
#include "core/pack/key_files.h"

#include <functional>
#include <map>

namespace cw::test {

namespace {

Chart eightKeyChart()
{
    Chart chart{.header =
                    Header{{Field::ChartName, "Hard"}, {Field::Level, "12"}, {Field::Cover, "cover.bmp"}},
                .layout = *findLayout("8k"),
                .musicOffset = 0.25,
                .images = std::map<ImageId, std::string>{{7, "cover.png"}, {8, "unused.png"}}};
    chart.timing = Timing(120, Measures({{2, 0.75}}),
                          {{Position(0), EventKind::BaseImage, 0, 7},
                           {Position(4800), EventKind::Scroll, 0.5},
                           {Position(9600), EventKind::Tempo, 240},
                           {Position(14400), EventKind::Stop, 48}});
    Note hold{Position(7200), Position(9600), Lane::key(8), sharedBranch, 2, 7};
    hold.setHoldStyle(HoldStyle::Charge);
    Note mine{.position = Position(19200), .lane = Lane::key(0), .kind = NoteKind::Mine};
    mine.setDamage(12.5);
    chart.notes = NoteList(
        {{.position = Position(2400), .lane = Lane::key(1), .sound = 1},
         {.position = Position::ratio(19200, 7), .lane = Lane::key(5), .sound = 4, .volume = 60},
         hold,
         {.position = Position(9600), .lane = Lane::background(), .sound = 3},
         mine,
         {.position = Position(21600), .lane = Lane::key(9), .sound = 5, .kind = NoteKind::Invisible}});
    return chart;
}

Chart sevenKeyChart()
{
    return {.header = Header{{Field::ChartName, "Easy"}, {Field::Title, "Another title"}},
            .timing = Timing(60, {}, {}),
            .notes = NoteList({{.position = Position(2400), .lane = Lane::key(7), .sound = 1}}),
            .linked = false};
}

} // namespace

TestKey::TestKey(const QString& name)
    : privateFile(toQString(sourcePath("tests/pack/samples")) + "/test-only-" + name + ".key.pem"),
      publicFile(toQString(pack::KeyPairPaths(toPath(privateFile)).publicKey)),
      key(pack::readPrivateKey(toPath(privateFile))),
      publicKey(pack::readPublicKey(toPath(publicFile)))
{
}

PackSong::PackSong()
{
    packFile = file("song.chartpack");
    std::filesystem::create_directories(path("song/ends"));
    for (const char* name :
         {"Kick.ogg", "ends/tail.wav", "unused.wav", "unused.png", "cover.png", "music.ogg"})
        writeFile(path("song") / name, std::string("bytes of ") + name);
    writeFile(path("song/stem.wav"),
              encodeSound(Clip(Samples{.channels = 1, .rate = 8000, .values = {1, 2, 3, 4, 5, 6}}),
                          SoundFormat::Wav));

    project.folder = path("song");
    project.song = Header{{Field::Title, "曲 <b>&"}, {Field::Artist, "Tests"}, {Field::Music, "music.ogg"}};
    project.sounds = SoundTable{{},
                                {SoundFile{"kick.wav"}},
                                {SoundSlice{"stem.wav", 0, 0.0005}},
                                {SoundSlice{"stem.wav", 0.0005}},
                                {MidiVoice{2, 24, 61, 90, 0.125}},
                                {SoundFile{"gone.wav"}},
                                {SoundFile{"unused.wav"}},
                                {SoundFile{"ends\\tail.wav"}}};
    project.addChart(eightKeyChart());
    project.addChart(sevenKeyChart());
}

void PackSong::nameFirstSound(const std::string& name)
{
    project.sounds.update([&](SoundTable& sounds) { sounds[1].source = SoundFile{name}; });
}

void PackSong::spoilSecondChart()
{
    project.charts[1].notes =
        NoteList({{Position(957'600), Position(4800), Lane::key(1)}, {Position(960'000), {}, Lane::key(1)}});
}

pack::Plan PackSong::plan() const
{
    Progress progress;
    return pack::planExport(project, content, progress);
}

pack::Exported PackSong::exportNow() const
{
    Progress progress;
    return pack::exportPack(plan(), toPath(packFile), options, progress);
}

pack::Reader PackSong::open() const
{
    return {pack::SealedPack(pack::Source::ofFile(toPath(packFile)), author.publicKey), game.key};
}

std::string withFirstAssetForged(std::string packBytes, const PrivateKey& gameKey)
{
    const std::size_t headerSize = pack::decode<pack::Preamble>(packBytes.substr(0, 16)).value().headerSize;
    const pack::Header header = pack::Header::parse(packBytes.substr(0, headerSize)).value();
    const auto entry =
        pack::decode<pack::PartEntry>(packBytes.substr(header.tableOffset, pack::PartEntry::storedBytes))
            .value();
    const std::string forged = seal(header.contentKey(gameKey).value(),
                                    std::string(entry.size - sealedSize(0), 'x'), pack::partContext(0));
    return packBytes.replace(headerSize, entry.size, forged);
}

} // namespace cw::test
