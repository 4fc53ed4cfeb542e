#pragma once

#include "core/model/sound.h"

#include <optional>

// What a sound's name or MIDI voice tells about it, with no file at hand.

namespace cw {

enum class Instrument : std::uint8_t {
    Unknown,
    Kick,
    Snare,
    HiHat,
    Cymbal,
    Percussion,
    Bass,
    Lead,
    Keys,
    Pad,
    Voice,
    Effect,
    Scratch,
    Guitar,
    Synth,
    Backing,
};

struct SoundGuess {
    std::string part; ///< Equal for the sounds of one track: "piano" for piano_01.wav and piano_02.wav.
    Instrument instrument = Instrument::Unknown;
    std::optional<double> pitch; ///< As a MIDI note number.
    double serial = 0;           ///< Its place among the part's sounds, which stands in for an unknown pitch.
};

[[nodiscard]] SoundGuess guessSound(const Sound& sound);

} // namespace cw
