#pragma once

#include "core/formats/common/tally.h"
#include "core/formats/stepmania/tags.h"

#include <set>

namespace cw::stepmania {

/// A chart's time axis. A position is its beat in the file, so a warp is a stretch at an enormous tempo.
struct StepTiming {
    Timing timing;
    double musicOffset = 0;
    Shared<std::vector<Bookmark>> bookmarks;
    std::vector<Range> warps; ///< Sorted and apart, as are the fakes.
    std::vector<Range> fakes;
    std::set<Position> pauses; ///< A stop or delay lets a row in a warp be hit.

    [[nodiscard]] bool canBeHit(Position position) const;
};

[[nodiscard]] bool hasOwnTiming(const Tags& chart);
/// Bar lines are laid out as far as `reach`. Throws `Error` if there is no tempo, or a number cannot be read.
[[nodiscard]] StepTiming readTiming(const Tags& song, const Tags& chart, Position reach,
                                    const std::string& fileName, Tally& findings);

} // namespace cw::stepmania
