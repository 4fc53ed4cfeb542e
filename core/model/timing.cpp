#include "core/model/timing.h"

#include <algorithm>

namespace cw {

Timing::Timing(double initialBpm, Measures measures, std::vector<Event> events)
{
    if (!std::is_sorted(events.begin(), events.end()))
        std::stable_sort(events.begin(), events.end());
    TempoMap map(initialBpm, measures, events);
    m_data = Data{initialBpm, std::move(measures), std::move(events), std::move(map)};
}

std::span<const Event> Timing::eventsIn(Range range) const
{
    const auto first = std::ranges::lower_bound(events(), range.begin, {}, &Event::position);
    return {first, std::ranges::lower_bound(first, events().end(), range.end, {}, &Event::position)};
}

} // namespace cw
