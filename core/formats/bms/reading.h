#pragma once

#include "core/formats/bms/channels.h"
#include "core/model/project.h"

namespace cw::bms {

/// How a file wrote one hold.
struct HoldSpelling {
    Position position;
    Position end;
    Lane lane;
    BranchId branch = sharedBranch;
    BranchId endBranch = sharedBranch;
    std::uint16_t silentEndId = 0; ///< The id at its end, if that is another one that names no sound.
    bool usesEndId = false;        ///< `#LNOBJ`, rather than a long-note channel.
};

/// An object, with the line that it stands in.
struct Placed {
    const Line* line = nullptr;
    Position position;
    int id = 0;
};

/// What the model does not tell about a file's objects. With it, a rewritten line changes no more than it
/// must.
struct Spellings {
    std::vector<HoldSpelling> holds;
    std::vector<Placed> events;    ///< One for each event, in the same order.
    std::vector<Placed> dormant;   ///< Not in the chart, though they may be with other branches.
    std::vector<Placed> looseEnds; ///< Not in the chart, though an edit may bring them in, as half a hold.
};

struct Objects {
    NoteList notes;
    std::vector<Event> events;
    Spellings spellings;
    SoundId highestSound = noSound; ///< In any branch.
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
    Spellings spellings;
};

[[nodiscard]] Reading readChart(const Source& source, const LaneMap& lanes);
[[nodiscard]] inline Reading readChart(const Source& source)
{
    return readChart(source, laneMapOf(source));
}

} // namespace cw::bms
