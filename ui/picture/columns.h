#pragma once

#include "core/model/chart.h"

namespace cw::picture {

inline constexpr double measureHeight = 192; ///< Of a 4/4 measure, in pixels.
inline constexpr double columnHeight = 4 * measureHeight;

/// One measure in a column. One that is longer than a column is squeezed to fit.
struct Band {
    int measure = 0;
    Range range;
    double bottom = 0; ///< Above the column's foot.
    double height = 0;
};

/// Whole measures, which run upwards.
struct Column {
    std::vector<Band> bands; ///< Never empty.

    [[nodiscard]] Range range() const { return {bands.front().range.begin, bands.back().range.end}; }
    [[nodiscard]] double height() const { return bands.back().bottom + bands.back().height; }
    /// A painter's y with the foot at 0, so never positive. A position outside gives the nearer end.
    [[nodiscard]] double yOf(Position position) const;
};

/// From measure 0 to the one in which the last note ends. Throws `Error` past the limit of measures.
[[nodiscard]] std::vector<Column> columnsOf(const Chart& chart);

} // namespace cw::picture
