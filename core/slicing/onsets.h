#pragma once

#include "core/slicing/spectrogram.h"

#include <optional>

namespace cw {

/// When each hit or new note starts, in seconds from the start of the clip. It hears a change of pitch at
/// one loudness too.
[[nodiscard]] std::vector<double> findOnsets(const Clip& clip, Progress& progress);

/// The window of a spectrogram in which to look for onsets.
inline constexpr double onsetWindowSeconds = 0.023;

/// For each step, of 10 ms at most, how much louder the mean band is than it lately was.
[[nodiscard]] std::vector<double> risesOf(const Spectrogram& spectrogram, double stepSeconds);

/// A window blurs time, so this looks for the sharpest gain in energy nearby. It is empty where the energy
/// only falls: the abrupt end of a sound spreads over the spectrum just as a start does.
[[nodiscard]] std::optional<double> sharpenedOnset(const Clip& clip, double seconds);

} // namespace cw
