#pragma once

#include "core/formats/midi/smf.h"
#include "core/model/timing.h"

namespace cw::smf {

[[nodiscard]] Position positionOf(const File& file, std::int64_t tick);

/// The file's tempos and measures as far as `lastTick`. Throws `Error` if they pass a limit.
[[nodiscard]] Timing timingOf(const File& file, std::int64_t lastTick, const std::string& fileName);

} // namespace cw::smf
