#pragma once

#include "core/model/chart.h"

#include <algorithm>

namespace cw {

/// The measure of the last note's end, event or bookmark: what the limit on measures applies to.
[[nodiscard]] inline int lastMeasureOf(const Chart& chart)
{
    const Position marked = chart.bookmarks->empty() ? Position() : chart.bookmarks->back().position;
    return chart.timing.measures().at(std::max(chart.reach(), marked));
}

} // namespace cw
