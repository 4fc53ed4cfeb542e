#include "core/audio/samples.h"

#include "core/audio/frames_between.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace cw {

Frames frameAt(double seconds, int rate)
{
    // Round tempos put notes exactly halfway between frames, so the tipping point is kept away from there.
    constexpr double tippingPoint = 0.50137;
    constexpr double farthest = 1e17;
    if (std::isnan(seconds))
        return 0;
    return static_cast<Frames>(std::floor(std::clamp(seconds * rate, -farthest, farthest) + tippingPoint));
}

Clip Clip::between(double beginSeconds, double endSeconds) const
{
    const auto [first, count] = framesBetween(beginSeconds, endSeconds, rate(), m_frames);
    Clip part = *this;
    part.m_first += first;
    part.m_frames = count;
    return part;
}

std::vector<float> Clip::toMono() const
{
    const std::span<const std::int16_t> all = values();
    const std::size_t stride = channels();
    std::vector<float> mono(m_frames);
    for (std::size_t frame = 0; frame < mono.size(); ++frame)
        mono[frame] =
            static_cast<float>(all[frame * stride] + all[(frame + 1) * stride - 1]) / (2 * fullScale);
    return mono;
}

void appendAs16Bit(std::span<const float> levels, float gain, std::vector<std::int16_t>& values)
{
    const float factor = gain * fullScale;
    values.resize(values.size() + levels.size());
    std::ranges::transform(levels, values.end() - std::ssize(levels), [factor](float level) {
        float value = level == level ? level * factor : 0;
        value = value < -fullScale ? -fullScale : value;
        value = value > fullScale - 1 ? fullScale - 1 : value;
        return roundedSample(value);
    });
}

float peakOf(std::span<const float> levels)
{
    // Magnitudes sort as their bit patterns do, and the compiler vectorises only a maximum of integers.
    std::int32_t peak = 0;
    for (const float level : levels)
        peak = std::max(peak, std::bit_cast<std::int32_t>(level) & 0x7fff'ffff);
    return std::bit_cast<float>(peak);
}

} // namespace cw
