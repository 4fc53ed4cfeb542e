#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <string>
#include <variant>

namespace cw {

/// A whole file, named as the chart wrote it, relative to the song's folder.
struct SoundFile {
    std::string name;

    auto operator<=>(const SoundFile&) const = default;
};

struct SoundSlice {
    static constexpr double toTheEnd = std::numeric_limits<double>::infinity();

    std::string name;
    double beginSeconds = 0;
    double endSeconds = toTheEnd;

    auto operator<=>(const SoundSlice&) const = default;
};

struct MidiVoice {
    static constexpr std::uint8_t drumChannel = 10;

    std::uint8_t channel = 1;    ///< 1 to 16.
    std::uint8_t instrument = 0; ///< The General MIDI program, 0 to 127.
    std::uint8_t pitch = 60;
    std::uint8_t velocity = 100;
    double durationSeconds = 0.25; ///< Until the key is released.

    auto operator<=>(const MidiVoice&) const = default;
};

/// Empty for an id that nothing defines: its notes are silent.
using SoundSource = std::variant<std::monostate, SoundFile, SoundSlice, MidiVoice>;

/// A file or slice is one voice: playing it again cuts it off, while two sounds with one source overlap. MIDI
/// voices always overlap.
struct Sound {
    SoundSource source;
    std::string group;
    std::uint32_t colour = 0; ///< 0xAARRGGBB; zero leaves it to the group.

    [[nodiscard]] bool isDefined() const { return source.index() != 0; }
    [[nodiscard]] const MidiVoice* voice() const { return std::get_if<MidiVoice>(&source); }
    /// The file of a file or slice; otherwise null.
    [[nodiscard]] const std::string* fileName() const;
    /// What lists and labels call it: "kick.wav", "stem.wav@1.5", "C#4 ch1 p24".
    [[nodiscard]] std::string displayName() const;

    bool operator==(const Sound&) const = default;
};

/// "C4" for MIDI pitch 60.
[[nodiscard]] std::string pitchName(int pitch);

} // namespace cw
