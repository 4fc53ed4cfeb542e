#pragma once

#include "core/model/grid.h"

namespace cw {

enum class Tool : std::uint8_t { TimeRange, Select, Write };
enum class ColourMode : std::uint8_t { Lane, SoundGroup, NoteValue };

/// How the mouse edits and how notes are drawn, in every tab.
struct Tools {
    Tool tool = Tool::Write;
    Grid grid;
    bool snap = true;
    bool lockTime = false;
    bool advanceSound = false; ///< The next sound becomes current after each placed note.
    bool takeBackgroundSound = true;
    bool rightClickPicksSound = false; ///< As in BMSE, rather than removing the note.
    bool followPlayback = true;
    bool labelWithIds = false;
    bool allEventLanes = false; ///< Also those that the chart does not use.
    bool showProfiler = false;
    ColourMode colourMode = ColourMode::Lane;

    /// The grid that positions land on: whole counts when snapping is off.
    [[nodiscard]] Grid snapGrid() const { return snap ? grid : Grid{countsPerMeasure}; }
    bool operator==(const Tools&) const = default;
};

} // namespace cw
