#pragma once

#include "core/audio/samples.h"
#include "core/model/progress.h"

namespace cw {

/// When each hit or new note starts, in seconds from the start of the clip. It hears a change of pitch at
/// one loudness too.
[[nodiscard]] std::vector<double> findOnsets(const Clip& clip, Progress& progress);

} // namespace cw
