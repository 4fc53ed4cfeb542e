#pragma once

#include "core/formats/bmson/bmson_file.h"
#include "core/formats/common/tally.h"

// A chart's origin holds a small bmson file: the info that it was read with, and just those objects that had
// unknown fields or lay outside the mode's lanes.

namespace cw::bmson {

[[nodiscard]] Origin originOf(const File& file, const std::string& fileName);
/// The nearest pulse at the resolution of `to`.
[[nodiscard]] std::int64_t rescaled(std::int64_t pulses, const File& from, const File& to);
/// An empty file for a chart that was not read from bmson.
[[nodiscard]] File keptFile(const Chart& chart);
/// Gives the unknown fields back to the objects of `file` that stand at the same time, in the same channel.
void restoreUnknownFields(File& file, File kept, Tally& losses);

} // namespace cw::bmson
