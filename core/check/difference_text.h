#pragma once

#include "core/edit/sound_difference.h"

namespace cw {

/// A sentence about the second of two charts, in which `first` names the other.
[[nodiscard]] std::string describeDifference(const SoundDifference& difference, std::string_view first);

} // namespace cw
