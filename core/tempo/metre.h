#pragma once

#include "core/tempo/find_tempo.h"
#include "core/tempo/pulse.h"

namespace cw {

/// Gathers beats into bars of four. The result starts on one of the first bar lines, and has half the tempo
/// if `beats` turn out to be eighths.
[[nodiscard]] Beats barsOf(const Clip& clip, const Pulse& pulse, Beats beats, Progress& progress);

} // namespace cw
