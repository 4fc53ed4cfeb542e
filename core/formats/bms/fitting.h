#pragma once

#include "core/formats/bms/losses.h"
#include "core/formats/bms/reading.h"

namespace cw::bms {

/// Changes the notes and events of a numbered chart into the nearest that BMS can hold in these lanes. What
/// the old file had already stays as it is.
void fitToBms(Chart& chart, const LaneMap& lanes, const Source& source, const Reading& old, Tally& losses);

/// The object in a mine channel that stands for a mine's damage.
[[nodiscard]] int damageId(const Note& mine);

} // namespace cw::bms
