#pragma once

#include "core/model/measures.h"

namespace cw {

/// Lines every 1/`division` of a 4/4 measure, starting afresh at each bar line.
struct Grid {
    int division = 16;

    [[nodiscard]] Position step() const { return Position::ratio(countsPerMeasure, division); }
    /// The line nearest to `counts`; never before the start of the song.
    [[nodiscard]] Position nearest(const Measures& measures, double counts) const;
    [[nodiscard]] Position atOrBefore(const Measures& measures, Position position) const;
    [[nodiscard]] Position after(const Measures& measures, Position position) const;
    /// The start of the song where there is no earlier line.
    [[nodiscard]] Position before(const Measures& measures, Position position) const;

    bool operator==(const Grid&) const = default;
};

/// The coarsest division of a 4/4 measure, from 4 up, whose grid has a line at `position`: 4 on a beat, 8 on
/// an off-beat, 12 on a triplet, 28 on a septuplet.
[[nodiscard]] std::int64_t noteValue(const Measures& measures, Position position);

} // namespace cw
