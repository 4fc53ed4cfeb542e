#pragma once

#include "core/formats/bms/cells.h"
#include "core/formats/bms/patch.h"

namespace cw::bms {

/// The data of one row's lines.
[[nodiscard]] std::vector<std::string> formatRow(std::span<const Cell> cells, int base);

/// Rewrites the rows whose cells differ, and the measure lengths that do.
void patchData(Patch& patch, const Source& source, const std::vector<Cell>& before,
               const std::vector<Cell>& after, const Measures& oldMeasures, const Measures& measures,
               Tally& losses);

} // namespace cw::bms
