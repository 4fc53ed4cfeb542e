#include "core/formats/midi/tick_map.h"

#include "core/formats/midi/smf.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cw::smf {

namespace {

constexpr std::int64_t usualTicksPerBeat = 960;
constexpr double slowestWritten = 4;
constexpr double fastestWritten = 10'000;

/// The fewest ticks to a beat that hit every note and tempo change; stops counting once there are too many.
std::int64_t neededTicksPerBeat(const Chart& chart)
{
    std::int64_t needed = 1;
    const auto include = [&](Position position) {
        if (needed <= mostTicksPerBeat)
            needed = std::lcm(needed, position.scaled(1, countsPerBeat).denominator());
    };
    for (const Note& note : chart.notes)
        include(note.position);
    for (const Event& event : chart.timing.events()) {
        if (event.changesTime())
            include(event.position);
    }
    return needed;
}

} // namespace

TickMap::TickMap(const Chart& chart)
{
    const std::int64_t needed = neededTicksPerBeat(chart);
    m_isExact = needed <= mostTicksPerBeat;
    const std::int64_t unit = m_isExact ? needed : usualTicksPerBeat;
    const std::int64_t usual = std::lcm(unit, usualTicksPerBeat);
    m_ticksPerBeat =
        static_cast<int>(m_isExact && usual <= mostTicksPerBeat ? usual : mostTicksPerBeat / unit * unit);

    const auto bpmAt = [&](Position position) {
        return std::clamp(chart.timing.tempoMap().bpmAt(position), slowestWritten, fastestWritten);
    };
    m_runs.push_back({0, 0, bpmAt(Position())});
    for (const Event& event : chart.timing.eventsIn({Position(), chart.notes.reach() + Position(1)})) {
        if (event.kind != EventKind::Tempo || bpmAt(event.position) == m_runs.back().bpm)
            continue;
        const double seconds = chart.timing.seconds(event.position);
        m_runs.push_back({seconds, ticksInto(m_runs.back(), seconds), bpmAt(event.position)});
    }
}

double TickMap::ticksInto(const TempoRun& run, double seconds) const
{
    return run.tick + (seconds - run.seconds) * run.bpm / 60 * m_ticksPerBeat;
}

std::int64_t TickMap::tickAt(double seconds) const
{
    const auto next =
        std::ranges::upper_bound(m_runs.begin() + 1, m_runs.end(), seconds, {}, &TempoRun::seconds);
    return std::llround(ticksInto(*std::prev(next), seconds));
}

} // namespace cw::smf
