#pragma once

#include "core/draft/candidate.h"

namespace cw {

struct PickGoal {
    std::size_t notes = 0;
    double density = 1; ///< Sets how large chords and how quick runs may be.
    int keys = 1;
};

/// The most prominent candidates that so many keys can play, in their order. Measures that repeat one another
/// get the same picks, unless the count cannot be met that way.
[[nodiscard]] Candidates pickCandidates(const Candidates& candidates, const Timing& timing,
                                        const PickGoal& goal, Progress& progress);

} // namespace cw
