#include "core/audio/peaks.h"

#include <algorithm>

namespace cw {

namespace {

constexpr std::size_t valuesPerGroup = 64;

struct Extremes {
    std::int16_t low = 0;
    std::int16_t high = 0;

    void include(std::span<const std::int16_t> values)
    {
        Extremes found = *this;
        for (const std::int16_t value : values)
            found = {std::min(found.low, value), std::max(found.high, value)};
        *this = found;
    }
};

} // namespace

Peaks::Peaks(Clip clip) : m_clip(std::move(clip))
{
    for (auto below = m_clip.values(); below.size() >= valuesPerGroup; below = m_levels.back()) {
        std::vector<std::int16_t> level(below.size() / valuesPerGroup * 2);
        for (std::size_t group = 0; group < level.size() / 2; ++group) {
            Extremes extremes;
            extremes.include(below.subspan(group * valuesPerGroup, valuesPerGroup));
            level[2 * group] = extremes.low;
            level[2 * group + 1] = extremes.high;
        }
        m_levels.push_back(std::move(level));
    }
}

Peak Peaks::between(double beginSeconds, double endSeconds) const
{
    const Frames first = frameAt(beginSeconds, m_clip.rate());
    const auto valueAt = [&](Frames frame) -> std::size_t {
        return std::clamp<Frames>(frame, 0, m_clip.frames()) * m_clip.channels();
    };
    std::size_t begin = valueAt(first);
    std::size_t end = valueAt(std::max(frameAt(endSeconds, m_clip.rate()), first + 1));
    std::span<const std::int16_t> values = m_clip.values();
    Extremes extremes;
    for (const std::vector<std::int16_t>& level : m_levels) {
        const std::size_t firstGroup = (begin + valuesPerGroup - 1) / valuesPerGroup;
        const std::size_t endGroup = end / valuesPerGroup;
        if (firstGroup >= endGroup)
            break;
        extremes.include(values.subspan(begin, firstGroup * valuesPerGroup - begin));
        extremes.include(values.subspan(endGroup * valuesPerGroup, end % valuesPerGroup));
        values = level;
        begin = 2 * firstGroup;
        end = 2 * endGroup;
    }
    extremes.include(values.subspan(begin, end - begin));
    return {static_cast<float>(extremes.low) / fullScale, static_cast<float>(extremes.high) / fullScale};
}

std::vector<Peak> Peaks::columns(int count) const
{
    std::vector<Peak> peaks;
    peaks.reserve(std::max(count, 0));
    for (int column = 0; column < count; ++column)
        peaks.push_back(between(m_clip.seconds() * column / count, m_clip.seconds() * (column + 1) / count));
    return peaks;
}

} // namespace cw
