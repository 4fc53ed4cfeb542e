#pragma once

#include "core/audio/samples.h"

#include <algorithm>

namespace cw {

struct FrameSpan {
    Frames first = 0;
    Frames count = 0;
};

/// What lies between two times, of a sound that has `length` frames.
[[nodiscard]] inline FrameSpan framesBetween(double beginSeconds, double endSeconds, int rate, Frames length)
{
    const Frames first = std::clamp<Frames>(frameAt(beginSeconds, rate), 0, length);
    return {first, std::clamp(frameAt(endSeconds, rate), first, length) - first};
}

} // namespace cw
