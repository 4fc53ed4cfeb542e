#include "core/check/statistics.h"

#include "core/formats/common/usual_total.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace cw {

namespace {

/// Times are sums of doubles, so a note on a whole second may fall a hair short of it.
constexpr double timeSlack = 1e-9;

void measureTempo(const Timing& timing, Statistics& statistics)
{
    statistics.slowestBpm = statistics.fastestBpm = timing.tempoMap().bpmAt(Position());
    for (const Event& event : timing.events()) {
        if (event.kind == EventKind::Tempo && event.value > 0) {
            statistics.slowestBpm = std::min(statistics.slowestBpm, event.value);
            statistics.fastestBpm = std::max(statistics.fastestBpm, event.value);
        }
    }
}

void measureRates(const Chart& chart, Statistics& statistics)
{
    struct Hit {
        double seconds;
        const Note* note;
    };
    std::deque<Hit> lastSecond;
    double first = 0;
    for (const Note& note : chart.notes) {
        if (!note.isPlayable())
            continue;
        const Note* previous = lastSecond.empty() ? nullptr : lastSecond.back().note;
        if (previous && previous->position == note.position && previous->lane == note.lane)
            continue;
        const double seconds = chart.timing.seconds(note.position);
        if (!previous)
            first = seconds;
        lastSecond.push_back({seconds, &note});
        while (seconds - lastSecond.front().seconds >= 1 - timeSlack)
            lastSecond.pop_front();
        if (lastSecond.size() > statistics.peakPerSecond) {
            statistics.peakPerSecond = lastSecond.size();
            statistics.peakPosition = lastSecond.front().note->position;
        }
        const auto interval = static_cast<std::size_t>((seconds + timeSlack) / statistics.intervalSeconds);
        statistics.perSecond[std::min(interval, statistics.perSecond.size() - 1)] +=
            1 / statistics.intervalSeconds;
        if (note.lane.index() < std::ssize(statistics.notesByLane))
            ++statistics.notesByLane[note.lane.index()];
    }
    if (!lastSecond.empty())
        statistics.meanPerSecond = static_cast<double>(statistics.counts.playable) /
                                   std::max(1.0, lastSecond.back().seconds - first);
}

} // namespace

Statistics statisticsOf(const Chart& chart)
{
    Statistics statistics;
    statistics.counts = countNotes(chart.notes);
    statistics.suggestedTotal = usualTotal(statistics.counts.playable);
    statistics.notesByLane.resize(chart.layout->lanes.size());
    statistics.seconds = chart.timing.seconds(chart.notes.reach());
    statistics.intervalSeconds =
        std::max(1.0, std::ceil(statistics.seconds / (Statistics::mostIntervals - 2)));
    statistics.perSecond.resize(
        static_cast<std::size_t>((statistics.seconds + timeSlack) / statistics.intervalSeconds) + 1);
    measureTempo(chart.timing, statistics);
    measureRates(chart, statistics);
    return statistics;
}

} // namespace cw
