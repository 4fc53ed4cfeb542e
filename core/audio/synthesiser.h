#pragma once

#include "core/audio/samples.h"
#include "core/model/sound.h"

#include <filesystem>
#include <mutex>
#include <stop_token>

namespace cw {

/// No voice is held for longer, and none rings for longer after its release.
inline constexpr double longestVoiceSeconds = 600;
inline constexpr double longestReleaseSeconds = 8;

/// The one voice that stands for all that sound like `voice`: its values in range, on channel 1 or the drum
/// channel, and held for whole milliseconds.
[[nodiscard]] MidiVoice canonicalVoice(MidiVoice voice);

/// Renders MIDI voices, each alone and dry, so that a voice sounds the same in the editor and as a file. Any
/// thread may use it. FluidSynth and the SoundFont are loaded by the first `render`.
class Synthesiser {
public:
    /// An empty `soundFont` means the system's General MIDI one.
    Synthesiser(std::filesystem::path soundFont, int rate);
    ~Synthesiser();

    /// From the key's press until it has died away. Throws `Error`, or `Cancelled` once `stop` is asked.
    [[nodiscard]] Samples render(const MidiVoice& voice, const std::stop_token& stop = {});

private:
    class Engine;

    std::filesystem::path m_soundFont;
    int m_rate;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Engine>> m_idleEngines;
};

} // namespace cw
