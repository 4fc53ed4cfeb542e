#pragma once

#include "core/formats/common/tally.h"

namespace cw::osu {

/// How many milliseconds into the music `position` sounds.
[[nodiscard]] double musicMilliseconds(const Chart& chart, Position position);
/// The body of the [TimingPoints] section.
[[nodiscard]] std::string timingLines(const Chart& chart, Tally& losses);

} // namespace cw::osu
