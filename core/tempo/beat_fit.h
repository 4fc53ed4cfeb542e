#pragma once

#include "core/tempo/pulse.h"

namespace cw {

/// The tempo near `roughBpm` at which the accents keep their place in the beat best.
[[nodiscard]] double exactTempo(const Pulse& pulse, double roughBpm);

/// The share of the song, from 0 to 1, whose accents fall in the beat as those of the rest do.
[[nodiscard]] double steadinessAt(const Pulse& pulse, double bpm);

/// The time of some beat, give or take the blur of the pulse.
[[nodiscard]] double beatPhase(const Pulse& pulse, double bpm);

/// The exact time of the first beat that is not in the silence before the music, given a time near any beat.
[[nodiscard]] double firstBeat(const Clip& clip, const Pulse& pulse, double bpm, double nearBeat);

} // namespace cw
