#pragma once

#include "core/audio/scheduler.h"

namespace cw {

// Cues for a range of frames as a `Scheduler` counts them, at the default sample rate.

/// A click on each beat, and a higher one on each bar line.
void addMetronome(const Timing& timing, double speed, FrameRange range, Schedule& cues);
/// One tick wherever the player hits something.
void addKeyTicks(const Chart& chart, double speed, FrameRange range, Schedule& cues);

} // namespace cw
