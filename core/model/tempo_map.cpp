#include "core/model/tempo_map.h"

#include <algorithm>

namespace cw {

namespace {

constexpr double secondsPerMeasureAtOneBpm = 240;
// These keep every time finite, whatever a file says.
constexpr double slowestBpm = 1e-9;
constexpr double fastestBpm = 1e18;
constexpr double longestStop = 1e18;

struct Stretch {
    Position start;
    double factor = 1;
};

/// Where a count lasts more or less than 1/9600 of a 4/4 measure.
std::vector<Stretch> stretchesOf(const Measures& measures)
{
    std::vector<Stretch> stretches;
    for (const MeasureLength& length : measures.lengths()) {
        const double factor =
            length.factor * countsPerMeasure / static_cast<double>(Measures::spanOf(length.factor));
        if (factor != 1) {
            stretches.push_back({measures.start(length.measure), factor});
            stretches.push_back({measures.start(length.measure + 1), 1});
        }
    }
    return stretches;
}

} // namespace

TempoMap::TempoMap(double initialBpm, const Measures& measures, std::span<const Event> events)
{
    double bpm = initialBpm > 0 ? std::clamp(initialBpm, slowestBpm, fastestBpm) : defaultBpm;
    double stretch = 1;
    const auto segmentFrom = [&](Position start) -> Segment& {
        if (m_segments.empty() || m_segments.back().start < start) {
            const double arrival = m_segments.empty() ? 0 : seconds(start);
            m_segments.push_back({start, arrival, arrival});
        }
        Segment& segment = m_segments.back();
        segment.bpm = bpm;
        segment.secondsPerCount = secondsPerMeasureAtOneBpm / bpm / countsPerMeasure * stretch;
        return segment;
    };
    const std::vector<Stretch> stretches = stretchesOf(measures);
    auto nextStretch = stretches.begin();
    const auto stretchUpTo = [&](Position position) {
        for (; nextStretch != stretches.end() && nextStretch->start <= position; ++nextStretch) {
            stretch = nextStretch->factor;
            segmentFrom(nextStretch->start);
        }
    };

    segmentFrom(Position());
    for (const Event& event : events) {
        if (!event.changesTime() || !(event.value > 0))
            continue;
        stretchUpTo(event.position);
        if (event.kind == EventKind::Tempo)
            bpm = std::clamp(event.value, slowestBpm, fastestBpm);
        Segment& segment = segmentFrom(event.position);
        if (event.kind == EventKind::Stop)
            segment.departure +=
                std::min(event.value, longestStop) / stopUnitsPerMeasure * secondsPerMeasureAtOneBpm / bpm;
    }
    stretchUpTo(Position::farthest());
}

const TempoMap::Segment& TempoMap::segmentAt(Position position) const
{
    if (m_segments.back().start <= position)
        return m_segments.back();
    return *std::prev(
        std::ranges::upper_bound(m_segments.begin() + 1, m_segments.end(), position, {}, &Segment::start));
}

double TempoMap::seconds(Position position) const
{
    const Segment& segment = segmentAt(position);
    const double counts = (position - segment.start).toDouble();
    return (counts > 0 ? segment.departure : segment.arrival) + counts * segment.secondsPerCount;
}

double TempoMap::countsAt(double seconds) const
{
    if (seconds < 0)
        return seconds / m_segments.front().secondsPerCount;
    const Segment& segment = *std::prev(
        std::ranges::upper_bound(m_segments.begin() + 1, m_segments.end(), seconds, {}, &Segment::arrival));
    return segment.start.toDouble() + std::max(0.0, seconds - segment.departure) / segment.secondsPerCount;
}

} // namespace cw
