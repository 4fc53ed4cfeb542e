#pragma once

#include "core/slicing/spectrogram.h"
#include "core/tempo/find_tempo.h"

#include <array>

namespace cw {

inline constexpr int eighthsPerBar = 8;

/// A value for each eighth of a bar of four beats.
using OverBar = std::array<double, eighthsPerBar>;

/// All of a song, folded onto one bar.
struct BarProfile {
    /// How much sound starts there, against the mean over the bar: a kick's, a chord's and a snare's.
    OverBar lows{};
    OverBar middles{};
    OverBar highs{};
    /// In standard deviations: how much the two bars after it differ from the two before, and how much the
    /// bass of the two beats after it does.
    OverBar phraseChange{};
    OverBar bassChange{};
};

/// What is heard on each sixteenth of even beats.
class Sixteenths {
public:
    /// `attacks` has a window short enough to tell when sounds start.
    Sixteenths(const Clip& clip, const Spectrogram& attacks, Beats beats, Progress& progress);

    /// From the first beat on. An eighth of the bar is two sixteenths, or four at half the tempo.
    [[nodiscard]] BarProfile profile(int sixteenthsPerEighth) const;
    /// How much starts between the eighths, against what starts on the beats.
    [[nodiscard]] double busyness() const;

private:
    /// Up to 2 kHz, where tunes and chords lie.
    static constexpr int tonalBands = 64;
    using Tones = std::array<double, tonalBands>;

    [[nodiscard]] OverBar changeOver(int eighths, int bands, double noiseShare,
                                     int sixteenthsPerEighth) const;

    std::vector<std::array<double, 3>> m_attacks; ///< In lows, middles and highs.
    std::vector<Tones> m_tonesBefore;             ///< The sum over all earlier sixteenths.
};

} // namespace cw
