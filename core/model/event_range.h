#pragma once

#include "core/model/event.h"

#include <algorithm>
#include <span>

namespace cw {

/// Those of the sorted `events` that lie in `range`.
[[nodiscard]] inline std::span<const Event> eventsWithin(std::span<const Event> events, Range range)
{
    const auto first = std::ranges::lower_bound(events, range.begin, {}, &Event::position);
    return {first, std::ranges::lower_bound(first, events.end(), range.end, {}, &Event::position)};
}

} // namespace cw
