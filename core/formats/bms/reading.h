#pragma once

#include "core/formats/bms/channels.h"
#include "core/model/project.h"

namespace cw::bms {

/// How a file wrote one hold.
struct HoldSpelling {
    Position position;
    Lane lane;
    Position end;
    BranchId endBranch = sharedBranch;
    bool usesEndId = false; ///< `#LNOBJ`, rather than a long-note channel.
};

struct Objects {
    NoteList notes;
    std::vector<Event> events;
    std::vector<HoldSpelling> holds;
    std::vector<const Line*> linesWithLooseEnds; ///< They have a hold's start or end without the other.
    SoundId highestSound = noSound;              ///< In any branch.
};

/// For each id, the number that a kind of definition gives it.
[[nodiscard]] std::vector<std::optional<double>> definedNumbers(const Source& source, Command command);
/// The notes and events of the active data lines.
[[nodiscard]] Objects readObjects(const Source& source, const LaneMap& lanes, const Measures& measures);

/// A chart whose `SoundId`s are the file's ids, and whose header has the song's fields too.
struct Reading {
    LaneMap lanes;
    Chart chart;
    SoundTable sounds;
    std::vector<HoldSpelling> holds;
    std::vector<const Line*> linesWithLooseEnds;
};

[[nodiscard]] Reading readChart(const Source& source, const LaneMap& lanes);
[[nodiscard]] inline Reading readChart(const Source& source)
{
    return readChart(source, laneMapOf(source));
}

} // namespace cw::bms
