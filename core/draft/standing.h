#pragma once

#include "core/draft/candidate.h"

namespace cw {

/// How a key sound is heard among the others. All is zero for one with no tone, which stands for the usual.
struct Standing {
    Tone tone;                ///< Less the mean of the song's.
    float loudness = 0;       ///< Likewise, in decibels as the ear weighs them.
    float louderInRow = 0;    ///< How many notes that start with it are louder.
    float loudnessBehind = 0; ///< How far its part trails the measure's loudest.
    float tonalityBehind = 0; ///< How far its part trails the measure's most tonal.
    float partsShare = 0;     ///< The logarithm of its part's share of the measure's loudness.
    float measureBrightness = 0;
};

/// One for each candidate; none unless most of them have a tone.
[[nodiscard]] std::vector<Standing> standingsOf(const Candidates& candidates);

} // namespace cw
