#include "core/tempo/find_tempo.h"

#include "core/tempo/beat_fit.h"
#include "core/tempo/metre.h"
#include "core/tempo/rough_tempo.h"

#include <cmath>

namespace cw {

std::optional<FoundTempo> findTempo(const Clip& clip, Progress& progress)
{
    constexpr double leastSeconds = 4;
    constexpr std::size_t leastAccents = 8;
    constexpr double leastConfidence = 0.35;
    const Pulse pulse = pulseOf(clip, progress);
    if (pulse.seconds() < leastSeconds || pulse.accents.size() < leastAccents)
        return std::nullopt;
    const std::optional<double> rough = roughTempo(pulse);
    if (!rough)
        return std::nullopt;
    progress.report(1);
    const double bpm = exactTempo(pulse, *rough);
    const double confidence = steadinessAt(pulse, bpm);
    if (confidence < leastConfidence)
        return std::nullopt;
    const Beats bars =
        barsOf(clip, pulse, {bpm, firstBeat(clip, pulse, bpm, beatPhase(pulse, bpm))}, progress);
    const double period = 60 / bars.bpm;
    const double first = firstBeat(clip, pulse, bars.bpm, bars.offsetSeconds);
    const long pickupBeats = std::lround((bars.offsetSeconds - first) / period) % 4;
    const auto beatsFrom = [&](double seconds) {
        return Beats{bars.bpm, std::round(seconds * 10'000) / 10'000};
    };
    return FoundTempo{beatsFrom(first), std::round(confidence * 100) / 100,
                      beatsFrom(first + static_cast<double>((pickupBeats + 4) % 4) * period)};
}

} // namespace cw
