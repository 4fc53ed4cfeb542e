#pragma once

#include "core/slicing/spectrogram.h"

namespace cw {

/// A moment at which the sound suddenly grows.
struct Accent {
    double seconds = 0;
    double strength = 0; ///< How much grows, in decibels: a faint hi-hat is as strong as a kick.
    double loudness = 0;
};

/// All that the search for a tempo needs to know of a sound.
struct Pulse {
    static constexpr double stepSeconds = 0.01;

    Spectrogram spectrogram;
    std::vector<Accent> accents; ///< In order.

    /// From the first accent to the last.
    [[nodiscard]] double seconds() const
    {
        return accents.empty() ? 0 : accents.back().seconds - accents.front().seconds;
    }
};

[[nodiscard]] Pulse pulseOf(const Clip& clip, Progress& progress);

} // namespace cw
