#pragma once

#include "core/draft/instruments.h"
#include "core/draft/timbre.h"
#include "core/model/progress.h"
#include "core/model/project.h"

#include <functional>
#include <span>

namespace cw {

class SoundBank;

/// Something in the music that could be given to the player.
struct Candidate {
    Note note; ///< The background note; for an onset, a silent one.
    double seconds = 0;
    int measure = 0;
    std::size_t timbre = 0; ///< Equal for candidates that sound alike.
    std::size_t part = 0;
    Instrument instrument = Instrument::Unknown;
    double pitch = 0;      ///< Only its order within the part counts.
    bool hasPitch = false; ///< Otherwise a number in its name stands in for one.
    std::optional<double> decibels;
    std::optional<double> sustainSeconds;
    std::optional<Tone> tone; ///< Of a file that could be read, which gives its decibels too.
    double prominence = 0;    ///< The higher, the sooner it is picked.
    bool isAccent = false;    ///< It suits a scratch or trigger.
};

/// In order of time, and never of lane or column.
using Candidates = std::vector<Candidate>;

struct KeySounds {
    Candidates candidates;
    double backingSeconds = 0; ///< The length of the longest sound that is too long for a key.
};

/// The chart's background sounds, which `rateProminence` has yet to rate.
[[nodiscard]] KeySounds keySoundsOf(const Project& project, const Chart& chart, SoundBank& bank,
                                    Progress& progress);
/// The onsets within `range` of the chart as it plays, snapped, with their prominence.
[[nodiscard]] Candidates onsetsOfChart(const Project& project, std::size_t chart, Range range,
                                       const std::shared_ptr<SoundBank>& bank, Progress& progress);

/// One candidate, and its counterparts in all the measures that repeat its own: their indices, rising.
using Echoes = std::vector<std::size_t>;
/// Every candidate is in one of them. They are in the order of their first members.
[[nodiscard]] std::vector<Echoes> echoesOf(const Candidates& candidates, const Timing& timing);

/// Splits `items` wherever `key` changes.
template <typename Items, typename Key>
[[nodiscard]] auto runsOf(Items& items, Key key)
{
    std::vector<decltype(std::span(items.begin(), items.end()))> runs;
    for (auto first = items.begin(), last = first; first != items.end(); first = last) {
        while (last != items.end() && std::invoke(key, *last) == std::invoke(key, *first))
            ++last;
        runs.emplace_back(first, last);
    }
    return runs;
}

} // namespace cw
