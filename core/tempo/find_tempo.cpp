#include "core/tempo/find_tempo.h"

#include "core/tempo/beat_fit.h"
#include "core/tempo/rough_tempo.h"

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
    progress.report(1);
    return FoundTempo{{bpm, std::round(firstBeat(clip, pulse, bpm) * 10'000) / 10'000},
                      std::round(confidence * 100) / 100};
}

} // namespace cw
