#pragma once

#include "core/audio/samples.h"

namespace cw {

/// How long a clip lasts without the tail that stays under `quietest`, a 16-bit level.
[[nodiscard]] double audibleSeconds(const Clip& clip, int quietest);

} // namespace cw
