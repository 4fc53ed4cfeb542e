#pragma once

#include "core/audio/sound_loader.h"
#include "core/model/project.h"

namespace cw {

inline constexpr double previewClipSeconds = 20;

struct PreviewClip {
    Project project; ///< One chart, with only the notes that the clip may hear.
    double beginSeconds = 0;
    double endSeconds = 0;

    /// Faded in and out. Throws `Error`.
    [[nodiscard]] Clip render(const SoundOptions& sounds) const;
};

/// From `beginSeconds`, or else from the bar line before the stretch with the most notes to play. Empty for a
/// song with no sound. Throws `Error` if `beginSeconds` is not within the song.
[[nodiscard]] std::optional<PreviewClip> planPreviewClip(const Project& project,
                                                         std::optional<double> beginSeconds);

} // namespace cw
