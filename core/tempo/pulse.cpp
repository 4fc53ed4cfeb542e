#include "core/tempo/pulse.h"

#include "core/slicing/onsets.h"

#include <algorithm>
#include <numeric>

namespace cw {

namespace {

/// The ripple of a held tone stays under this.
constexpr double leastStrength = 0.5;

std::vector<double> aboveLocalMean(const std::vector<double>& rises)
{
    constexpr std::ptrdiff_t reach = 20;
    std::vector<double> strengths(rises.size());
    for (std::ptrdiff_t step = 0; step < std::ssize(rises); ++step) {
        const auto first = rises.begin() + std::max<std::ptrdiff_t>(0, step - reach);
        const auto end = rises.begin() + std::min(std::ssize(rises), step + reach + 1);
        const double mean = std::reduce(first, end) / static_cast<double>(end - first);
        strengths[step] = std::max(0.0, rises[step] - mean - leastStrength);
    }
    return strengths;
}

std::vector<Accent> peaksOf(const std::vector<double>& strengths)
{
    std::vector<Accent> accents;
    for (std::size_t step = 0; step < strengths.size(); ++step) {
        const double before = step > 0 ? strengths[step - 1] : 0;
        const double after = step + 1 < strengths.size() ? strengths[step + 1] : 0;
        if (strengths[step] <= before || strengths[step] < after)
            continue;
        // The centre of mass gives a time between steps.
        const double sum = before + strengths[step] + after;
        accents.push_back({(static_cast<double>(step) + (after - before) / sum) * Pulse::stepSeconds, sum});
    }
    return accents;
}

double loudnessAfter(const Clip& clip, double seconds)
{
    constexpr double span = 0.04;
    const std::span<const std::int16_t> values = clip.between(seconds, seconds + span).values();
    return std::sqrt(static_cast<double>(
        std::inner_product(values.begin(), values.end(), values.begin(), std::int64_t{})));
}

} // namespace

Pulse pulseOf(const Clip& clip, Progress& progress)
{
    Pulse pulse{Spectrogram(clip, progress, onsetWindowSeconds, Pulse::stepSeconds)};
    pulse.accents = peaksOf(aboveLocalMean(risesOf(pulse.spectrogram, Pulse::stepSeconds)));
    for (Accent& accent : pulse.accents)
        accent.loudness = loudnessAfter(clip, accent.seconds);
    return pulse;
}

} // namespace cw
