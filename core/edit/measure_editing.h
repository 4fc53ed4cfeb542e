#pragma once

#include "core/edit/draft.h"
#include "core/model/warped.h"

// Edits of the time axis. Each reaches every linked chart, whose key notes stay in their lanes.

namespace cw {

/// What happens to notes and events when a measure's length changes.
enum class MeasureChange : std::uint8_t {
    KeepTime,    ///< They stay where they sound, and the bar lines move.
    KeepPlace,   ///< They keep their distance from their own bar line.
    CutOverflow, ///< The same, and those past the measure's new end are removed.
    Scale,       ///< Those in the measure stretch with it.
};

/// Gives `count` measures, from `length.measure` on, this length.
void setMeasureLength(Draft& draft, const MeasureLength& length, MeasureChange change, int count = 1,
                      OriginWarp warpOrigin = nullptr);

/// Inserts empty 4/4 measures before `measure`.
void insertMeasures(Draft& draft, int measure, int count, OriginWarp warpOrigin = nullptr);
/// Removes measures with all that is in them. What follows keeps its tempo and scroll speed.
void removeMeasures(Draft& draft, int measure, int count, OriginWarp warpOrigin = nullptr);

/// These move notes and events, and leave the bar lines where they are.
void insertTime(Draft& draft, Range range, OriginWarp warpOrigin = nullptr);
void removeTime(Draft& draft, Range range, OriginWarp warpOrigin = nullptr);

} // namespace cw
