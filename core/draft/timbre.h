#pragma once

#include "core/audio/samples.h"

#include <optional>

namespace cw {

/// What the spectrum of a sound's first 0.2 s tells. Levels are in decibels.
struct Tone {
    float earGain = 0;  ///< What the ear's bias towards middle pitches adds to the sound's level.
    float attack = 0;   ///< The level of its first 50 ms against its loudest moment, as the ear weighs both.
    float swell = 0;    ///< What it has gained by 90 ms; most sounds have lost.
    float tonality = 0; ///< How far neighbouring pitches differ in level: little in noise, much in a note.
    float brightness = 0; ///< The middle of the spectrum, in bands of a `Spectrogram`.
    float sizzle = 0;     ///< The share of its power from 3.6 to 7.6 kHz.
};

struct Timbre {
    double decibels = -100;      ///< Of its loudest moment, against full scale.
    double sustainSeconds = 0;   ///< For how long it stays near that.
    std::optional<double> pitch; ///< As a MIDI note number; empty for noise.
    Tone tone;
};

[[nodiscard]] Timbre timbreOf(const Clip& clip);

} // namespace cw
