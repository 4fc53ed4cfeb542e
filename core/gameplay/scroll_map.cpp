#include "core/gameplay/scroll_map.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

/// Keeps every distance finite, whatever a file says.
constexpr double largestFactor = 1e9;
/// Keeps the cost of a frame from growing with the chart.
constexpr std::ptrdiff_t stretchesLookedAhead = 1024;

} // namespace

ScrollMap::ScrollMap(const Timing& timing) : m_stretches(1)
{
    for (const Event& event : timing.events()) {
        const double counts = event.position.toDouble();
        const double factor = std::clamp(event.value, -largestFactor, largestFactor);
        if (event.kind == EventKind::Scroll)
            m_stretches.push_back({counts, factor, distanceAt(counts)});
        else if (event.kind == EventKind::Spacing)
            m_spacings.push_back({counts, factor});
    }
}

std::vector<ScrollMap::Stretch>::const_iterator ScrollMap::stretchAt(double counts) const
{
    // The factor at the start of the song holds during a lead-in too.
    counts = std::max(counts, 0.0);
    return std::prev(
        std::ranges::upper_bound(m_stretches.begin() + 1, m_stretches.end(), counts, {}, &Stretch::start));
}

double ScrollMap::distanceAt(double counts) const
{
    const Stretch& stretch = *stretchAt(counts);
    return stretch.distance + (counts - stretch.start) * stretch.factor;
}

double ScrollMap::spacingAt(double counts) const
{
    if (m_spacings.empty())
        return 1;
    const auto next = std::ranges::upper_bound(m_spacings, counts, {}, &Spacing::counts);
    if (next == m_spacings.begin())
        return next->factor;
    const Spacing& last = *std::prev(next);
    if (next == m_spacings.end())
        return last.factor;
    return std::lerp(last.factor, next->factor, (counts - last.counts) / (next->counts - last.counts));
}

std::vector<Range> ScrollMap::rangesWithin(double now, double reach) const
{
    std::vector<Range> ranges;
    const double here = distanceAt(now);
    const auto first = stretchAt(now);
    const auto last = first + std::min(stretchesLookedAhead, m_stretches.end() - first);
    for (auto stretch = first; stretch != last; ++stretch) {
        double begin = std::max(now, stretch->start);
        double end = stretch + 1 == m_stretches.end() ? Position::farthest().toDouble() : stretch[1].start;
        if (stretch->factor != 0) {
            const double middle = stretch->start + (here - stretch->distance) / stretch->factor;
            begin = std::max(begin, middle - reach / std::abs(stretch->factor));
            end = std::min(end, middle + reach / std::abs(stretch->factor));
        } else if (std::abs(stretch->distance - here) > reach) {
            continue;
        }
        if (!(begin <= end))
            continue;
        const Range range{Position::floorOf(begin), Position::floorOf(end + 1)};
        if (!ranges.empty() && range.begin <= ranges.back().end)
            ranges.back().end = range.end;
        else
            ranges.push_back(range);
    }
    return ranges;
}

} // namespace cw
