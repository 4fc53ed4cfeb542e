#pragma once

#include "core/model/chart.h"

namespace cw {

/// Only BMS players read a rank and a total, and only they disagree when there is none.
[[nodiscard]] inline bool isMeantForBms(const Chart& chart)
{
    const std::string& layout = chart.layout->id;
    return chart.origin->format == "bms" ||
           (chart.origin->format.empty() && (layout.starts_with("beat-") || layout.starts_with("popn-")));
}

} // namespace cw
