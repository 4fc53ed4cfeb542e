#pragma once

#include "core/model/chart.h"
#include "core/model/sound.h"

#include <filesystem>
#include <optional>

namespace cw {

/// Indexed by `SoundId`, so entry 0 is never defined. A removed sound leaves an undefined entry: ids last.
using SoundTable = std::vector<Sound>;

/// A song and its difficulties. A copy shares everything large, and is a snapshot that any thread may read.
struct Project {
    Shared<Header> song;
    Shared<SoundTable> sounds;
    std::vector<Chart> charts;    ///< Never empty once opened or made.
    std::filesystem::path folder; ///< Absolute: where the names of sounds and images start. Empty if unknown.

    /// An undefined sound for an id that is not in the table.
    [[nodiscard]] const Sound& sound(SoundId id) const;
    SoundId addSound(Sound added);
    /// Gives the chart an id of its own, and returns its index.
    std::size_t addChart(Chart chart);
    [[nodiscard]] std::optional<std::size_t> indexOf(ChartId id) const;

    /// The chart's own value, else the song's, else null.
    [[nodiscard]] const std::string* findField(const Chart& chart, Field field) const;
    /// The same, with an absent field as empty text.
    [[nodiscard]] std::string field(const Chart& chart, Field field) const;
    /// What lists call the chart: its name, subtitle or file name, else its layout.
    [[nodiscard]] std::string chartLabel(const Chart& chart) const;
    /// The song's stated length, else the time of the chart's last note.
    [[nodiscard]] double lengthSeconds(const Chart& chart) const;

    bool operator==(const Project&) const = default;
};

/// A project of one chart. The chart's fields that belong to a song move to the song.
[[nodiscard]] Project projectOf(Chart chart, SoundTable sounds = {});

} // namespace cw
