#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace cw {

/// The `#TOTAL` that players assume for this many playable notes.
[[nodiscard]] inline double usualTotal(std::size_t playableNotes)
{
    const auto notes = static_cast<double>(playableNotes);
    return std::round(std::max(260.0, 7.605 * notes / (0.01 * notes + 6.5)));
}

} // namespace cw
