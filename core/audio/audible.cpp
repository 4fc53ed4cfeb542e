#include "core/audio/audible.h"

#include <algorithm>

namespace cw {

double audibleSeconds(const Clip& clip, int quietest)
{
    std::span<const std::int16_t> values = clip.values();
    // Quiet tails are long, and the extremes of a block are found many values at a time.
    for (constexpr std::size_t block = 512; values.size() > block;
         values = values.first(values.size() - block)) {
        std::int16_t lowest = 0;
        std::int16_t highest = 0;
        for (const std::int16_t value : values.last(block)) {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
        if (highest >= quietest || -lowest >= quietest)
            break;
    }
    const auto last =
        std::find_if(values.rbegin(), values.rend(), [&](int value) { return std::abs(value) >= quietest; });
    const Frames frames = (values.rend() - last + clip.channels() - 1) / clip.channels();
    return static_cast<double>(frames) / clip.rate();
}

} // namespace cw
