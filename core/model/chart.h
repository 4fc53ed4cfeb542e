#pragma once

#include "core/model/header.h"
#include "core/model/layout.h"
#include "core/model/note_list.h"
#include "core/model/timing.h"

#include <map>
#include <string>
#include <vector>

namespace cw {

/// Tells a project's charts apart while they are added, removed and reordered.
using ChartId = std::uint32_t;

struct Bookmark {
    Position position;
    std::string name;

    bool operator==(const Bookmark&) const = default;
};

/// `count` measures inserted before `measure`, or removed from it on if `count` is negative.
struct MeasureShift {
    int measure = 0;
    int count = 0;

    bool operator==(const MeasureShift&) const = default;
};

/// What the chart was read from. The writer of the same format uses it to keep all that the model does not
/// hold.
struct Origin {
    std::string format; ///< "bms", "bmson", …; empty for a new chart.
    std::string fileName;
    Shared<std::string> bytes; ///< Only that format knows what they mean. For BMS, the whole file.
    std::string encoding;
    std::vector<int> branchChoices; ///< The value of each `#RANDOM` and `#SWITCH`.
    /// Made since `bytes` were read, in order, so that hidden branches and unknown channels move too.
    std::vector<MeasureShift> measureShifts;

    bool operator==(const Origin&) const = default;
};

/// One difficulty.
struct Chart {
    ChartId id = 0;
    Shared<Header> header; ///< Its own fields, and those of the song that it overrides.
    Shared<Layout> layout = defaultLayout();
    Timing timing;
    NoteList notes;
    /// How many seconds into the music measure 0 starts; negative if the music starts later.
    double musicOffset = 0;
    /// Changes to what sounds when, and to timing, pass between all of a project's linked charts.
    bool linked = true;
    /// For each BMS `#WAV` id, by its number, the project's sound. Sounds not listed get an id on saving.
    Shared<std::vector<SoundId>> soundByBmsId;
    Shared<std::map<ImageId, std::string>> images;
    Shared<std::vector<Bookmark>> bookmarks; ///< Sorted by position.
    Shared<Origin> origin;

    /// The end of the last note or event.
    [[nodiscard]] Position reach() const;
    bool operator==(const Chart&) const = default;
};

/// Playable notes that are layered on one lane and position count once.
struct NoteCounts {
    std::size_t playable = 0; ///< Holds included.
    std::size_t holds = 0;
    std::size_t mines = 0;
    std::size_t invisible = 0;
    std::size_t background = 0;
};

[[nodiscard]] NoteCounts countNotes(const NoteList& notes);

} // namespace cw
