#pragma once

#include "core/formats/format.h"

namespace cw {

/// `Origin::format` of a chart that was read from BMS, BME, BML or PMS.
inline constexpr std::string_view bmsFormat = "bms";

/// One chart, in which each `SoundId` equals its `#WAV` id. A damaged file opens as far as it can.
[[nodiscard]] ReadResult readBms(std::string_view bytes, const ReadOptions& options);

/// Rewrites only those lines of the chart's origin that no longer hold. A name ending in `.pms` picks PMS.
[[nodiscard]] WriteResult writeBms(const Project& project, const WriteOptions& options);

/// What only a BMS file keeps of the chart: branches, unknown headers and unknown channels. Empty for a chart
/// from anywhere else.
[[nodiscard]] Diagnostics lossesOutsideBms(const Chart& chart);

} // namespace cw
