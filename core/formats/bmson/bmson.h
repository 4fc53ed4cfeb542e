#pragma once

#include "core/formats/format.h"
#include "core/model/warped.h"

#include <string_view>
#include <vector>

namespace cw {

/// Reads bmson 1.0 with beatoraja's extensions. What the model does not hold is kept in the chart's origin.
[[nodiscard]] ReadResult readBmson(std::string_view bytes, const ReadOptions& options);
[[nodiscard]] WriteResult writeBmson(const Project& project, const WriteOptions& options);

/// The chart's sounds that bmson can only play from files of their own, sorted: MIDI voices, and slices that
/// do not follow on from the start of their file. `writeBmson` leaves them silent and lists the loss.
[[nodiscard]] std::vector<SoundId> soundsBmsonCannotHold(const Project& project, const Chart& chart);
/// The names of the unknown bmson fields that the chart was read with. Only bmson and projects keep them.
[[nodiscard]] std::vector<std::string> unknownBmsonFields(const Chart& chart);
/// The `OriginWarp` of bmson: moves unknown fields, and the objects outside the mode's lanes.
[[nodiscard]] Origin warpKeptObjects(const Chart& chart, const TimeWarp& warp, const Measures& measures);

} // namespace cw
