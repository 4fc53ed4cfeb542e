#pragma once

#include "core/audio/samples.h"

#include <cmath>
#include <numbers>
#include <random>

namespace cw::test {

/// Stereo noise, in which no two stretches are alike.
inline Clip noise(double seconds, int rate = defaultSampleRate)
{
    std::mt19937 random(static_cast<unsigned>(rate));
    Samples samples{2, rate, std::vector<std::int16_t>(2 * frameAt(seconds, rate))};
    for (std::int16_t& value : samples.values)
        value = static_cast<std::int16_t>(static_cast<int>(random() % 16'001) - 8'000);
    return Clip(std::move(samples));
}

/// Adds a tone to mono samples. It dies away by `decay` nepers a second.
inline void addTone(Samples& samples, double start, double seconds, double hertz, double decay = 0)
{
    const Frames first = frameAt(start, samples.rate);
    samples.values.resize(std::max(samples.frames(), first + frameAt(seconds, samples.rate)));
    for (Frames frame = 0; frame < frameAt(seconds, samples.rate); ++frame) {
        const double time = static_cast<double>(frame) / samples.rate;
        const double level = 8'000 * std::exp(-decay * time) * std::sin(2 * std::numbers::pi * hertz * time);
        samples.values[first + frame] = static_cast<std::int16_t>(samples.values[first + frame] + level);
    }
}

} // namespace cw::test
