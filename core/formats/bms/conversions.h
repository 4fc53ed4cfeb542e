#pragma once

#include "core/formats/bms/losses.h"
#include "core/formats/bms/source.h"

// Changes to the whole of a file, hidden branches included. They come before any comparison with the chart.

#include <functional>

namespace cw::bms {

/// The chart's BMS file, or the few lines that a new one starts from.
[[nodiscard]] Origin bmsOriginOf(const Chart& chart);
/// Renumbers the data lines by the origin's measure shifts.
[[nodiscard]] Origin withMeasuresShifted(Origin origin, Tally& losses);
/// Every id keeps its two characters, in upper case.
[[nodiscard]] Origin inBase62(const Origin& origin);
[[nodiscard]] Origin inUtf8(const Origin& origin, Tally& losses);

/// The number that an id of base 36 has in base 62.
[[nodiscard]] constexpr std::uint32_t widened(std::uint32_t id)
{
    return id / usualBase * wideBase + id % usualBase;
}

/// "#00111".
[[nodiscard]] std::string dataName(int measure, Channel channel);

/// Gives a chart's notes, events and measure lengths the ids that their branches have in a changed file.
void renumberBranches(Chart& chart, const std::function<BranchId(BranchId)>& newId);

} // namespace cw::bms
