#include "core/draft/timbre.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace cw {

namespace {

constexpr double envelopeStepSeconds = 0.04;
/// 10 dB down.
constexpr double sustainedShare = 0.1;

std::vector<double> envelopeOf(const Clip& clip)
{
    std::vector<double> powers;
    for (int step = 0; step * envelopeStepSeconds < clip.seconds(); ++step) {
        const Clip part = clip.between(step * envelopeStepSeconds, (step + 1) * envelopeStepSeconds);
        const std::span<const std::int16_t> values = part.values();
        const std::int64_t energy =
            std::inner_product(values.begin(), values.end(), values.begin(), std::int64_t{1});
        powers.push_back(static_cast<double>(energy) / (envelopeStepSeconds * clip.rate() * clip.channels()));
    }
    return powers;
}

/// The first lag at which the wave nearly repeats, by its cumulative mean normalised difference.
std::optional<double> pitchOfWave(const Clip& clip)
{
    constexpr double lowestPitchHertz = 45;
    constexpr double nearlyRepeats = 0.25;
    const std::vector<float> mono = clip.toMono();
    const int stride = std::max(1, clip.rate() / 20'000);
    std::vector<float> wave(mono.size() / stride);
    for (std::size_t index = 0; index < wave.size() * stride; ++index)
        wave[index / stride] += mono[index];
    const double rate = 1.0 * clip.rate() / stride;
    const auto lags = std::min(static_cast<std::ptrdiff_t>(rate / lowestPitchHertz), std::ssize(wave) / 2);

    std::array<double, 3> latest{1, 1, 1};
    double sum = 1e-12;
    for (std::ptrdiff_t lag = 1; lag < lags; ++lag) {
        const double difference =
            std::transform_reduce(wave.data(), wave.data() + lags, wave.data() + lag, 0.0F, std::plus(),
                                  [](float left, float right) { return (left - right) * (left - right); });
        sum += difference;
        latest = {latest[1], latest[2], difference * static_cast<double>(lag) / sum};
        if (const auto [before, dip, after] = latest; dip < nearlyRepeats && dip < before && dip <= after) {
            const double period =
                static_cast<double>(lag - 1) + (before - after) / (before + after - 2 * dip) / 2;
            return std::round(69 + 12 * std::log2(rate / std::max(period, 1.0) / 440));
        }
    }
    return std::nullopt;
}

} // namespace

Timbre timbreOf(const Clip& clip)
{
    const std::vector<double> powers = envelopeOf(clip);
    if (powers.empty())
        return {};
    const auto loudest = std::ranges::max_element(powers);
    const auto isSustained = [&](double power) { return power >= *loudest * sustainedShare; };
    const auto secondsTo = [&](auto step) {
        return static_cast<double>(step - powers.begin()) * envelopeStepSeconds;
    };
    // Past the attack, which is mostly noise.
    const double settled = secondsTo(std::ranges::find_if(powers, isSustained)) + 0.015;
    return {10 * std::log10(*loudest / fullScale / fullScale),
            secondsTo(std::find_if_not(loudest, powers.end(), isSustained)),
            pitchOfWave(clip.between(settled, settled + 0.05))};
}

} // namespace cw
