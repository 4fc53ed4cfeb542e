#pragma once

#include "core/edit/draft.h"
#include "core/model/progress.h"

namespace cw {

class SoundBank;

struct DraftOptions {
    static constexpr double leastDensity = 0.1;
    static constexpr double mostDensity = 100;

    /// Notes a second, from the first to the last sound that could be played.
    double density = 5;
    std::uint32_t seed = 1;
    Range range = Range::everything();
    /// Drafts from the selected notes alone. Over a music file, from the time that they span.
    bool selectionOnly = false;
    /// Prefers the key sounds that the project's other charts play.
    bool followsOthers = true;
    /// A chart over a music file then gets none of BMS's fields, whatever its layout.
    bool isForOsu = false;
    /// The song's sounds, if they are loaded already. Otherwise they are read from its folder.
    std::shared_ptr<SoundBank> sounds;
};

struct DraftReport {
    std::size_t notes = 0;
    double density = 0;
    /// Why the density is more than 10% off, as a message for users; empty if it is not.
    std::string shortfall;
};

/// Fills the key lanes of the chart in view, in place of the playable notes that are there. In a key-sounded
/// or MIDI song it only chooses which sounds the player performs; over a music file it puts silent notes on
/// the onsets. For a new difficulty or another layout, call `addChart` or `setLayout` first. Any thread may
/// call it. Throws `Error` if there is nothing to draft from, and `Cancelled`.
DraftReport draftChart(Draft& draft, const DraftOptions& options, Progress& progress);

} // namespace cw
