#pragma once

#include "core/tempo/pulse.h"

#include <optional>

namespace cw {

/// Which of a rhythm's periods is its beat, to about a percent, in BPM. Empty if nothing repeats.
[[nodiscard]] std::optional<double> roughTempo(const Pulse& pulse);

} // namespace cw
