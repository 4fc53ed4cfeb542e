#pragma once

#include "core/model/project.h"

#include <functional>

namespace cw {

/// Whether a sound is still heard so many seconds after it began. False for a sound that is to be left alone.
using RingsAfter = std::function<bool(SoundId sound, double seconds)>;

/// Moves notes that would cut their own sound off to copies of that sound, using as few copies as it can.
void giveOverlapsExtraIds(Project& project, std::size_t chart, const RingsAfter& ringsAfter);

} // namespace cw
