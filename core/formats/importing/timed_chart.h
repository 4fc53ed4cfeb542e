#pragma once

#include "core/formats/importing/beat_grid.h"
#include "core/formats/importing/imported_chart.h"

namespace cw {

struct TimedNote {
    static constexpr int background = -1;

    double milliseconds = 0;
    double endMilliseconds = 0; ///< A hold's end; otherwise no later than its start.
    int column = background;
    SoundId sound = noSound;
    double volume = fullVolume;
    NoteKind kind = NoteKind::Normal;
};

struct TimedScroll {
    double milliseconds = 0;
    double factor = 1;
};

struct TimedName {
    double milliseconds = 0;
    std::string name;
};

/// A chart as osu! and Quaver have it: everything is at some millisecond of the music, in any order.
struct TimedChart {
    Header header;
    Shared<Layout> layout;
    ImportedSounds sounds;
    std::vector<TimingPoint> points;
    std::vector<TimedScroll> scrolls; ///< Of several at one time, the last counts.
    std::vector<TimedNote> notes;
    std::vector<TimedName> bookmarks;
    std::vector<TimedName> videos;
};

/// Puts everything on the grid that the timing points make. Throws `Error` past a limit.
[[nodiscard]] ReadResult importTimedChart(TimedChart timed, Origin origin, Tally findings);

} // namespace cw
