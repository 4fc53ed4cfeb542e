#pragma once

#include "core/audio/samples.h"

namespace cw {

/// One sounding of a clip.
struct Cue {
    Clip clip;
    Frames start = 0; ///< Where the clip's first frame falls.
    Frames begin = 0; ///< It is heard from here, which is not before `start`,
    Frames end = 0;   ///< up to here, which is not after the clip has ended.
    float gain = 1;
    double step = 1; ///< Frames of the clip for each frame of the mix.
};

/// All that sounds in a stretch of time. What is heard at a frame depends on nothing else, so a schedule can
/// be replaced at any moment, and its stretches can be mixed in any order.
using Schedule = std::vector<Cue>;

/// Adds the frames from `first` on to `stereo`, of at most `maxCues` cues. It takes no lock and allocates
/// nothing.
void mixSchedule(const Schedule& schedule, Frames first, std::span<float> stereo,
                 std::size_t maxCues = SIZE_MAX);

} // namespace cw
