#pragma once

#include "core/formats/bms/losses.h"
#include "core/formats/bms/reading.h"

namespace cw::bms {

/// A chart in the terms of its file, as a `Reading` is: sounds and images go by their ids there.
struct Numbered {
    Chart chart;
    SoundTable sounds;
    std::vector<SoundId> soundByBmsId; ///< The way back to the project's sounds.
    SoundId silentId = noSound;        ///< An id that nothing defines, for notes without a sound.
};

/// Sounds and images keep the ids that they have, and the others take free ones. `isWidened` says that the
/// source has gone from base 36 to base 62 since the chart's ids were given.
[[nodiscard]] Numbered numberChart(const Project& project, const Chart& chart, const Source& source,
                                   const Reading& old, bool isWidened, Tally& losses);

} // namespace cw::bms
