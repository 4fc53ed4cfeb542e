#include "core/model/timing.h"

#include "core/model/event_range.h"
#include "core/model/sorting.h"

#include <algorithm>

namespace cw {

Timing::Timing(double initialBpm, Measures measures, std::vector<Event> events)
{
    sortNearlySorted(std::span(events), std::less());
    TempoMap map(initialBpm, measures, events);
    m_data = Data{initialBpm, std::move(measures), std::move(events), std::move(map)};
}

std::span<const Event> Timing::eventsIn(Range range) const
{
    return eventsWithin(events(), range);
}

} // namespace cw
