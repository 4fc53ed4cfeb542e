#pragma once

#include "core/draft/candidate.h"

namespace cw {

/// Gives the picked candidates lanes, around the key notes that `chart` has, and makes holds of long ones.
/// Returns a note for each, in their order; one that no hand can play stays in the background.
[[nodiscard]] std::vector<Note> fingerCandidates(const Candidates& picked, const Chart& chart, Position end,
                                                 std::uint32_t seed, Progress& progress);

} // namespace cw
