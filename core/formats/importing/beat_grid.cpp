#include "core/formats/importing/beat_grid.h"

#include "core/formats/importing/imported_chart.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cw {

namespace {

/// Parts of a beat, simplest first. What editors offer comes before what only happens to be near.
constexpr std::array beatDivisions{1, 2, 3, 4, 6, 8, 12, 16, 5, 7, 9, 10, 11, 13, 24, 32, 48, 96, 240, 480};
constexpr double tolerance = BeatGrid::toleranceMilliseconds;

// Gimmick maps use absurd tempos to freeze or teleport the notes. These keep their measures few and finite.
constexpr double shortestBeat = 0.01;
constexpr double longestBeat = 6e6;
constexpr double shortestMeasure = 120;
constexpr double longestLeadIn = 30'000;

/// The line of a grid of at most `finest` parts to a beat that `milliseconds` stands for.
std::optional<double> gridBeats(double milliseconds, double beat, int finest)
{
    for (const int division : beatDivisions) {
        const double beats = std::round(milliseconds / beat * division) / division;
        if (division <= finest && std::abs(beats * beat - milliseconds) <= tolerance)
            return beats;
    }
    return std::nullopt;
}

/// 60000 / 333.333333333333 is meant as 180.
double bpmOf(double beat)
{
    const double bpm = 60'000 / beat;
    const double tidy = std::round(bpm * 1e6) / 1e6;
    return std::abs(tidy - bpm) < bpm * 1e-11 ? tidy : bpm;
}

/// Sorted, one to a time, and within bounds.
std::vector<TimingPoint> usable(std::vector<TimingPoint> points)
{
    std::ranges::stable_sort(points, {}, &TimingPoint::milliseconds);
    std::vector<TimingPoint> kept;
    for (TimingPoint point : points) {
        point.beatMilliseconds =
            60'000 / bpmOf(std::clamp(point.beatMilliseconds, shortestBeat, longestBeat));
        point.beatsPerMeasure = point.beatsPerMeasure >= 1 ? std::min(point.beatsPerMeasure, 1e6) : 4;
        while (point.beatsPerMeasure * point.beatMilliseconds < shortestMeasure)
            point.beatsPerMeasure *= 2;
        if (!kept.empty() && point.milliseconds - kept.back().milliseconds < 1e-6)
            kept.pop_back();
        kept.push_back(point);
    }
    return kept;
}

/// Whether the notes of a section are still within reach of their grid lines if it starts at `start` instead.
bool survivesShift(const TimingPoint& point, double start, std::span<const double> times)
{
    constexpr int finest = 48;
    return std::ranges::all_of(times, [&](double time) {
        const auto meant = gridBeats(time - point.milliseconds, point.beatMilliseconds, finest);
        return !meant || meant == gridBeats(time - start, point.beatMilliseconds, finest);
    });
}

} // namespace

BeatGrid::BeatGrid(std::vector<TimingPoint> points, std::span<const double> noteTimes,
                   std::pair<double, double> span, const std::string& fileName)
{
    points = usable(std::move(points));
    // The first tempo reaches back over the start of the music, by whole measures.
    const double firstMeasure = points[0].beatMilliseconds * points[0].beatsPerMeasure;
    const double leadIn = std::max(0.0, points[0].milliseconds - std::min(span.first, 0.0) - tolerance / 2);
    MeasureRow row(fileName);
    const double leadInMeasures =
        firstMeasure > longestLeadIn ? leadIn / firstMeasure : std::ceil(leadIn / firstMeasure);
    row.append(leadInMeasures * points[0].beatsPerMeasure / 4, points[0].beatsPerMeasure / 4);
    m_origin = points[0].milliseconds - leadInMeasures * firstMeasure;

    std::vector<Event> tempos;
    double start = points[0].milliseconds;
    for (auto point = points.begin(); point != points.end(); ++point) {
        const double beat = point->beatMilliseconds;
        const double metre = point->beatsPerMeasure / 4;
        if (point != points.begin() && beat != std::prev(point)->beatMilliseconds)
            tempos.push_back({.position = row.end(), .kind = EventKind::Tempo, .value = bpmOf(beat)});
        const auto next = point + 1;
        if (next == points.end()) {
            row.append((std::floor(std::max(0.0, span.second - start) / beat / 4 / metre) + 1) * metre,
                       metre);
            break;
        }
        // A section ends on a grid line if its successor's notes allow that, and otherwise at its exact time.
        const auto timeAt = [&](auto bound) {
            return bound == points.end()
                       ? noteTimes.end()
                       : std::ranges::lower_bound(noteTimes, bound->milliseconds - tolerance);
        };
        double beats = gridBeats(next->milliseconds - start, beat, 16).value_or(0);
        const bool hasRoom =
            next + 1 == points.end() || (next + 1)->milliseconds - next->milliseconds > 2 * tolerance;
        if (beats <= 0 || !hasRoom ||
            !survivesShift(*next, start + beats * beat, {timeAt(next), timeAt(next + 1)}))
            beats = (next->milliseconds - start) / beat;
        row.append(beats / 4, metre, 3 * tolerance / beat / 4);
        start += beats * beat;
    }
    m_timing = Timing(bpmOf(points[0].beatMilliseconds), row.measures(), std::move(tempos));
}

Position BeatGrid::snap(double milliseconds) const
{
    const double seconds = (milliseconds - m_origin) / 1000;
    const double counts = std::max(0.0, m_timing.tempoMap().countsAt(seconds));
    const Range bar = m_timing.measures().range(m_timing.measures().at(Position::floorOf(counts)));
    const auto distance = [&](Position position) {
        return std::abs(m_timing.seconds(position) - seconds) * 1000;
    };
    // A bar line is simpler than a beat just beside it, in a measure of odd length.
    const Position nearer = distance(bar.begin) <= distance(bar.end) ? bar.begin : bar.end;
    if (distance(nearer) <= tolerance)
        return nearer;
    const double beats = (counts - bar.begin.toDouble()) / countsPerBeat;
    for (const int division : beatDivisions) {
        const Position line =
            bar.begin + Position::ratio(std::llround(beats * division) * countsPerBeat, division);
        if (line < bar.end && distance(line) <= tolerance)
            return line;
    }
    return exact(milliseconds, tolerance);
}

Position BeatGrid::keptAfter(Position snapped, double milliseconds, Position earlier) const
{
    if (snapped > earlier)
        return snapped;
    const Position position = exact(milliseconds, 0.02);
    return position > earlier ? position : earlier + Position::ratio(1, 1024);
}

Position BeatGrid::exact(double milliseconds, double within) const
{
    const double seconds = (milliseconds - m_origin) / 1000;
    const double counts = std::max(0.0, m_timing.tempoMap().countsAt(seconds));
    Position position;
    for (std::int64_t parts = 1; parts <= 1 << 16; parts *= 2) {
        position = Position::ratio(std::llround(counts * static_cast<double>(parts)), parts);
        if (std::abs(m_timing.seconds(position) - seconds) * 1000 <= within)
            break;
    }
    return position;
}

} // namespace cw
