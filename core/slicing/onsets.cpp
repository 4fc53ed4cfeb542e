#include "core/slicing/onsets.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace cw {

namespace {

constexpr double onsetStepSeconds = 0.005;
/// An onset is the strongest rise this many steps either way, and stands out from the mean of a wider span.
constexpr std::ptrdiff_t peakReach = 7;
constexpr std::ptrdiff_t meanReach = 30;
constexpr double leastRise = 1.5;

/// The energy of the steps between frames. That of the sound itself swells with each wave of a bass note,
/// which hides an attack or passes for one.
double slopeEnergyOf(const Clip& clip)
{
    const std::span<const std::int16_t> values = clip.values();
    double energy = 0;
    for (std::size_t index = clip.channels(); index < values.size(); ++index) {
        const double slope = values[index] - values[index - clip.channels()];
        energy += slope * slope;
    }
    return energy;
}

} // namespace

std::vector<double> risesOf(const Spectrogram& spectrogram, double stepSeconds)
{
    const std::size_t nearest = std::lround(0.01 / stepSeconds);
    const std::size_t farthest = std::lround(0.026 / stepSeconds);
    std::vector<double> rises(spectrogram.rows());
    for (std::size_t index = 0; index < rises.size(); ++index) {
        // The most of several steps, so that the ripple of a steady low note is no rise.
        std::array<std::uint8_t, Spectrogram::bands> before{};
        for (std::size_t back = nearest; back <= std::min(farthest, index); ++back)
            std::ranges::transform(before, spectrogram.row(index - back), before.begin(), std::ranges::max);
        const std::span<const std::uint8_t> now = spectrogram.row(index);
        int rise = 0;
        for (int band = 0; band < Spectrogram::bands; ++band)
            rise += std::max(0, now[band] - before[band]);
        rises[index] = 1.0 * rise / Spectrogram::bands;
    }
    return rises;
}

std::optional<double> sharpenedOnset(const Clip& clip, double seconds)
{
    constexpr double block = 0.001;
    constexpr int reach = 14;
    constexpr int span = 8;
    std::array<double, 2 * (reach + span) + 1> energyUpTo{};
    const double first = seconds - (reach + span) * block;
    for (int index = 1; index < std::ssize(energyUpTo); ++index) {
        const Clip part = clip.between(first + (index - 1) * block, first + index * block);
        energyUpTo[index] = energyUpTo[index - 1] + 100 + slopeEnergyOf(part);
    }
    const auto gainAt = [&](int index) {
        return (energyUpTo[index + span] - energyUpTo[index]) /
               (energyUpTo[index] - energyUpTo[index - span]);
    };
    if (energyUpTo.back() - energyUpTo[2 * reach + span] < energyUpTo[span] / 10)
        return std::nullopt;
    int best = span;
    for (int index = span; index <= 2 * reach + span; ++index)
        best = gainAt(index) > gainAt(best) ? index : best;
    return gainAt(best) > 2 ? std::max(0.0, first + best * block) : seconds;
}

std::vector<double> findOnsets(const Clip& clip, Progress& progress)
{
    const std::vector<double> rises =
        risesOf(Spectrogram(clip, progress, onsetWindowSeconds, onsetStepSeconds), onsetStepSeconds);
    std::vector<double> onsets;
    for (auto rise = rises.begin(); rise != rises.end(); ++rise) {
        const auto around = [&](std::ptrdiff_t reach) {
            return std::span(rise - std::min(reach, rise - rises.begin()),
                             rise + std::min(reach + 1, rises.end() - rise));
        };
        if (*rise < leastRise || &*std::ranges::max_element(around(peakReach)) != &*rise)
            continue;
        const std::span<const double> wider = around(meanReach);
        if (*rise <
            leastRise + 1.5 * std::reduce(wider.begin(), wider.end()) / static_cast<double>(wider.size()))
            continue;
        if (const auto onset =
                sharpenedOnset(clip, static_cast<double>(rise - rises.begin()) * onsetStepSeconds))
            onsets.push_back(*onset);
    }
    return onsets;
}

} // namespace cw
