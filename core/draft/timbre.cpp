#include "core/draft/timbre.h"

#include "core/draft/mean.h"
#include "core/slicing/spectrogram.h"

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

using Spectrum = std::array<double, Spectrogram::bands>;

double decibelsOf(double power)
{
    return 10 * std::log10(power);
}

double sumOf(std::span<const double> powers)
{
    return std::accumulate(powers.begin(), powers.end(), 0.0);
}

/// The A-weighting of IEC 61672, as a share of power for each band.
const Spectrum& earWeights()
{
    static const Spectrum weights = [] {
        Spectrum ofBand{};
        for (int band = 0; band < Spectrogram::bands; ++band) {
            const auto passedAbove = [&](double corner) {
                return 1 / (1 + std::pow(corner / Spectrogram::hertzAt(band + 0.5), 2));
            };
            ofBand[band] = 1.585 * std::pow(passedAbove(20.6) * (1 - passedAbove(12'194)), 2) *
                           passedAbove(107.7) * passedAbove(737.9);
        }
        return ofBand;
    }();
    return weights;
}

double heardPowerOf(const Spectrum& spectrum)
{
    return std::inner_product(spectrum.begin(), spectrum.end(), earWeights().begin(), 0.0);
}

/// From 360 Hz, under which the bands are finer than the window tells apart, to 8 kHz.
double tonalityOf(const Spectrum& spectrum)
{
    constexpr int lowest = 35;
    constexpr int highest = 84;
    const double floor = std::ranges::max(spectrum) * 1e-5;
    double steps = 0;
    for (int band = lowest; band < highest; ++band)
        steps += std::abs(decibelsOf(std::max(spectrum[band + 1], floor) / std::max(spectrum[band], floor)));
    return steps / (highest - lowest);
}

double brightnessOf(const Spectrum& spectrum)
{
    Mean band;
    for (int index = 0; index < Spectrogram::bands; ++index)
        band.add(index, std::sqrt(spectrum[index] * std::sqrt(earWeights()[index])));
    return band.value();
}

Tone toneOf(const Clip& clip, double decibels)
{
    constexpr double stepSeconds = 0.046;
    constexpr int steps = 4;
    Progress progress;
    const Spectrogram spectrogram(clip.between(0, (steps - 0.01) * stepSeconds), progress, stepSeconds,
                                  stepSeconds);
    Spectrum spectrum{};
    std::array<double, steps> heard{};
    for (int step = 0; step < steps; ++step) {
        const auto levels = spectrogram.at(step * stepSeconds);
        Spectrum powers{};
        for (int band = 0; band < Spectrogram::bands; ++band) {
            powers[band] = Spectrogram::powerOf(levels.empty() ? 0 : levels[band]);
            spectrum[band] += powers[band];
        }
        heard[step] = heardPowerOf(powers);
    }
    const auto against = [whole = sumOf(spectrum)](double power) {
        return static_cast<float>(std::max(-45.0, decibelsOf(power / whole)));
    };
    const float earGain = against(heardPowerOf(spectrum));
    return {.earGain = earGain,
            .attack = static_cast<float>(decibelsOf(heard[0] + heard[1]) - decibels - earGain),
            .swell = static_cast<float>(decibelsOf(heard[2] / std::max(heard[0], heard[1]))),
            .tonality = static_cast<float>(tonalityOf(spectrum)),
            .brightness = static_cast<float>(brightnessOf(spectrum)),
            .sizzle = against(sumOf(std::span(spectrum).subspan(72, 12)))};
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
    const double decibels = decibelsOf(*loudest / fullScale / fullScale);
    return {decibels, secondsTo(std::find_if_not(loudest, powers.end(), isSustained)),
            pitchOfWave(clip.between(settled, settled + 0.05)), toneOf(clip, decibels)};
}

} // namespace cw
