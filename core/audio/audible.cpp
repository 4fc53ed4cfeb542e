#include "core/audio/audible.h"

#include <algorithm>

namespace cw {

double audibleSeconds(const Clip& clip, int quietest)
{
    const std::span<const std::int16_t> values = clip.values();
    const auto last =
        std::find_if(values.rbegin(), values.rend(), [&](int value) { return std::abs(value) >= quietest; });
    const Frames frames = (values.rend() - last + clip.channels() - 1) / clip.channels();
    return static_cast<double>(frames) / clip.rate();
}

} // namespace cw
