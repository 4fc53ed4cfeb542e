#pragma once

#include "core/audio/render.h"

#include <QTemporaryDir>

namespace cw::test {

/// A beat of a `SongOnDisk`.
inline constexpr Frames framesPerBeat = defaultSampleRate / 2;

[[nodiscard]] Samples steadySound(std::int16_t value, Frames frames);
[[nodiscard]] Samples noiseSound(Frames frames, int channels = 1, int rate = defaultSampleRate);
[[nodiscard]] Samples toneSound(double hertz, double seconds, int rate = defaultSampleRate);

/// The left channel's value at a frame.
[[nodiscard]] int valueAt(const Samples& samples, Frames frame);
/// The frames at which sound follows at least `quietFrames` of silence, or the start.
[[nodiscard]] std::vector<Frames> onsetsOf(const Samples& samples, Frames quietFrames = 1);
/// The energy of the difference as a share of the energy of `expected`; the shorter goes on in silence.
[[nodiscard]] double mismatch(const Samples& actual, const Samples& expected);
[[nodiscard]] Samples rendered(const Project& project, const RenderOptions& options = {});

/// A song at 120 BPM in a temporary folder of its own.
class SongOnDisk {
public:
    SongOnDisk();

    /// In the format of its extension.
    void write(const std::string& name, Samples samples) const;
    SoundId add(const std::string& name, Samples samples, std::string group = {});
    void place(SoundId sound, double beat, Lane lane = Lane::background());
    void place(const Note& note);

    [[nodiscard]] Chart& chart() { return project.charts.front(); }
    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return project.folder / name; }
    [[nodiscard]] std::shared_ptr<SoundBank> bank() const;

    Project project;

private:
    QTemporaryDir m_folder;
};

} // namespace cw::test
