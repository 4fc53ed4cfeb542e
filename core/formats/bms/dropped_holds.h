#pragma once

#include "core/model/project.h"

#include <optional>

namespace cw {

/// The tap that would stand for a long note that has no end in a chart's BMS text, and so is not in the
/// chart. Empty if there is none at that place.
[[nodiscard]] std::optional<Note> tapForDroppedHold(const Project& project, const Chart& chart,
                                                    Position position, Lane lane);

} // namespace cw
