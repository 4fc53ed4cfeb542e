#pragma once

#include "core/audio/balance.h"
#include "core/audio/sound_bank.h"
#include "core/model/progress.h"

namespace cw {

class KnownPeaks;

inline constexpr int lowestRenderRate = 8'000;
inline constexpr int highestRenderRate = 192'000;

struct RenderOptions {
    std::size_t chart = 0;
    double beginSeconds = 0;
    std::optional<double> endSeconds; ///< Without it, the render goes on until the last sound has ended.
    Balance balance;
};

struct RenderReport {
    double seconds = 0;
    float peak = 0;         ///< Of the mix before it was turned down; 1 is full scale.
    double peakSeconds = 0; ///< When that is, from the start of measure 0.
    Diagnostics warnings;   ///< Sounds that are missing, empty or unreadable.
};

// These mix a chart as it plays, in stereo at the bank's rate, turned down as a whole if it would clip. They
// throw `Error` for a song past the length limit, for voices with no SoundFont, and for a sound that the bank
// leaves unread as outside the folder.

/// The format goes by the extension. The file is replaced whole, or not at all.
RenderReport renderToFile(const Project& project, const std::shared_ptr<SoundBank>& bank,
                          const RenderOptions& options, const std::filesystem::path& file,
                          Progress& progress);
[[nodiscard]] Samples renderSamples(const Project& project, const std::shared_ptr<SoundBank>& bank,
                                    const RenderOptions& options, Progress& progress);
/// Only finds the length and the peak, in little memory. It mixes what `known` lacks, and adds that to it.
[[nodiscard]] RenderReport measureMix(const Project& project, const std::shared_ptr<SoundBank>& bank,
                                      const RenderOptions& options, KnownPeaks& known, Progress& progress);

} // namespace cw
