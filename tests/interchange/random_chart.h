#pragma once

#include "core/model/project.h"

#include <random>

namespace cw::test {

struct ChartRecipe {
    std::vector<int> divisions; ///< Of a measure.
    std::vector<double> measureLengths;
    std::vector<double> tempos;
    std::vector<double> stops;
};

/// Taps, holds and background notes that never overlap in a lane, in a layout that the seed picks.
[[nodiscard]] Project randomProject(unsigned seed, const ChartRecipe& recipe);

/// How far apart the worst pair of matching notes sound in the music, in seconds. It is infinite if the notes
/// differ in more than their times and background columns.
[[nodiscard]] double worstDrift(const Project& before, const Project& after);

} // namespace cw::test
