#pragma once

#include "core/model/chart.h"

namespace cw {

/// A line of a BMS file that the editor does not interpret, and writes back as it was.
struct KeptLine {
    int line = 0;
    std::string name; ///< "#VOLWAV", "#001A6".
    std::string value;
    std::string channel; ///< Empty for a header.
};

/// Those of every branch, in file order. Empty for a chart that was not read from BMS.
[[nodiscard]] std::vector<KeptLine> keptLines(const Chart& chart);

} // namespace cw
