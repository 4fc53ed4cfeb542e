#pragma once

#include "core/audio/samples.h"

namespace cw::bench {

inline constexpr double benchStemSeconds = 180;

/// A burst of noise every quarter of a second.
[[nodiscard]] Clip drumStem();

} // namespace cw::bench
