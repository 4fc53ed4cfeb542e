#pragma once

#include "core/draft/candidate.h"

namespace cw {

/// Raises the prominence of the key sounds that the project's other charts give to the player. What one
/// charter picked says far more than the sounds themselves can, and the more so the nearer the density.
void followOtherCharts(Candidates& candidates, const Project& project, std::size_t chart, double density);

} // namespace cw
