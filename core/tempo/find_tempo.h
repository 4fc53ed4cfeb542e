#pragma once

#include "core/audio/samples.h"
#include "core/model/diagnostic.h"
#include "core/model/progress.h"

namespace cw {

/// Even beats, laid over a sound.
struct Beats {
    double bpm = 0;
    double offsetSeconds = 0; ///< The time of the first one.

    bool operator==(const Beats&) const = default;
};

struct FoundTempo {
    /// Half or double the tempo may be what the composer wrote; both share the first beat.
    Beats beats;
    /// The share of the song that keeps to these beats, from 0 to 1.
    double confidence = 0;
    /// The same beats, from the first that starts a bar of four.
    Beats bars;
};

/// Empty for silence, noise, a clip of a few seconds, or music with no steady beat.
[[nodiscard]] std::optional<FoundTempo> findTempo(const Clip& clip, Progress& progress);

} // namespace cw
