#include "tests/sound_fixture/sound_fixture.h"

#include "core/audio/encode.h"
#include "core/io/files.h"

#include <numbers>
#include <random>

namespace cw::test {

Samples steadySound(std::int16_t value, Frames frames)
{
    return {.values = std::vector<std::int16_t>(frames, value)};
}

Samples noiseSound(Frames frames, int channels, int rate)
{
    std::mt19937 random(frames);
    Samples samples{channels, rate, std::vector<std::int16_t>(frames * channels)};
    std::ranges::generate(samples.values,
                          [&] { return static_cast<std::int16_t>(random() % 16'001 - 8'000); });
    return samples;
}

Samples toneSound(double hertz, double seconds, int rate)
{
    Samples samples{.rate = rate};
    for (int frame = 0; frame < frameAt(seconds, rate); ++frame)
        samples.values.push_back(
            static_cast<std::int16_t>(12'000 * std::sin(2 * std::numbers::pi * hertz * frame / rate)));
    return samples;
}

int valueAt(const Samples& samples, Frames frame)
{
    return samples.values.at(frame * samples.channels);
}

std::vector<Frames> onsetsOf(const Samples& samples, Frames quietFrames)
{
    std::vector<Frames> onsets;
    for (Frames frame = 0, quiet = quietFrames; frame < samples.frames(); ++frame) {
        if (valueAt(samples, frame) == 0)
            ++quiet;
        else if (std::exchange(quiet, 0) >= quietFrames)
            onsets.push_back(frame);
    }
    return onsets;
}

double mismatch(const Samples& actual, const Samples& expected)
{
    double difference = 0;
    double energy = 0;
    for (std::size_t index = 0; index < std::max(actual.values.size(), expected.values.size()); ++index) {
        const double got = index < actual.values.size() ? actual.values[index] : 0;
        const double wanted = index < expected.values.size() ? expected.values[index] : 0;
        difference += (got - wanted) * (got - wanted);
        energy += wanted * wanted;
    }
    return difference / energy;
}

Samples rendered(const Project& project, const RenderOptions& options)
{
    Progress progress;
    return renderSamples(project, std::make_shared<SoundBank>(SoundOptions{project.folder}), options,
                         progress);
}

SongOnDisk::SongOnDisk() : project(projectOf({.timing = Timing(120, {}, {})}))
{
    project.folder = toPath(m_folder.path()) / "song";
    std::filesystem::create_directory(project.folder);
}

void SongOnDisk::write(const std::string& name, Samples samples) const
{
    writeFile(path(name), encodeSound(Clip(std::move(samples)), soundFormatOf(name).value()));
}

SoundId SongOnDisk::add(const std::string& name, Samples samples, std::string group)
{
    write(name, std::move(samples));
    return project.addSound({SoundFile{name}, std::move(group)});
}

void SongOnDisk::place(SoundId sound, double beat, Lane lane)
{
    place({.position = Position::floorOf(beat * countsPerBeat), .lane = lane, .sound = sound});
}

void SongOnDisk::place(const Note& note)
{
    chart().notes = chart().notes.changed({.added = {note}});
}

std::shared_ptr<SoundBank> SongOnDisk::bank() const
{
    return std::make_shared<SoundBank>(SoundOptions{project.folder});
}

} // namespace cw::test
