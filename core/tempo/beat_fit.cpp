#include "core/tempo/beat_fit.h"

#include "core/slicing/onsets.h"

#include <algorithm>
#include <array>
#include <complex>
#include <numbers>
#include <numeric>

namespace cw {

namespace {

/// Accents folded onto one beat, as the Fourier series of the fold. Its terms hold eighths, triplets and
/// sixteenths as well as beats, so every note on any of those grids adds to the evidence.
class Fold {
public:
    static constexpr int terms = 8;

    Fold() = default;
    Fold(std::span<const Accent> accents, double bpm)
    {
        for (const Accent& accent : accents) {
            const std::complex turn = std::polar(1.0, 2 * std::numbers::pi * accent.seconds * bpm / 60);
            std::complex<double> power = accent.strength;
            for (std::complex<double>& term : m_terms)
                term += power *= turn;
        }
    }

    void add(const Fold& other, double factor)
    {
        for (int term = 0; term < terms; ++term)
            m_terms[term] += factor * other.m_terms[term];
    }
    [[nodiscard]] double overlap(const Fold& other) const
    {
        double sum = 0;
        for (int term = 0; term < terms; ++term)
            sum += std::real(m_terms[term] * std::conj(other.m_terms[term]));
        return sum;
    }
    [[nodiscard]] double sharpness() const { return overlap(*this); }

private:
    std::array<std::complex<double>, terms> m_terms{};
};

std::vector<std::span<const Accent>> stretchesOf(std::span<const Accent> accents, double seconds)
{
    std::vector<std::span<const Accent>> stretches;
    while (!accents.empty()) {
        const auto end =
            std::ranges::upper_bound(accents, accents.front().seconds + seconds, {}, &Accent::seconds);
        stretches.emplace_back(accents.begin(), end);
        accents = {end, accents.end()};
    }
    return stretches;
}

/// The best of the values up to `reach` steps either side of `centre`.
template <typename Score>
double bestAround(double centre, double step, int reach, Score score)
{
    std::pair best{score(centre), centre};
    for (int index = -reach; index <= reach; ++index)
        best = std::max(best, {score(centre + index * step), centre + index * step});
    return best.second;
}

/// A whole or half BPM, if its beats stay with those of `bpm` from end to end, as nearly as can be measured.
double roundedIfItFits(double bpm, double seconds)
{
    constexpr double mostDriftSeconds = 0.005;
    constexpr double mostChange = 0.03;
    const double rounded = std::round(2 * bpm) / 2;
    const bool fits = std::abs(rounded - bpm) <= std::min(mostChange, bpm * mostDriftSeconds / seconds);
    return fits ? rounded : std::round(bpm * 10'000) / 10'000;
}

/// How much is played at that time and at every whole number of periods from it.
double weightAt(const Pulse& pulse, double period, double phase)
{
    constexpr double reachSeconds = 0.025;
    double weight = 0;
    for (const Accent& accent : pulse.accents) {
        const double beats = (accent.seconds - phase) / period;
        const double nearness = 1 - std::abs(beats - std::round(beats)) * period / reachSeconds;
        weight += accent.strength * accent.loudness * std::max(0.0, nearness);
    }
    return weight;
}

/// When the music starts, which is after any hiss before it.
double musicStart(const Pulse& pulse)
{
    const double loudest = std::ranges::max(pulse.accents, {}, &Accent::loudness).loudness;
    return std::ranges::find_if(pulse.accents,
                                [&](const Accent& accent) { return accent.loudness >= loudest / 100; })
        ->seconds;
}

/// Moves a phase to where the sounds on its beats start.
double sharpenedPhase(const Clip& clip, const Pulse& pulse, double period, double phase)
{
    constexpr double reachSeconds = 0.025;
    std::vector<double> delays;
    for (const Accent& accent : pulse.accents) {
        if (std::abs(std::remainder(accent.seconds - phase, period)) > reachSeconds)
            continue;
        if (const auto onset = sharpenedOnset(clip, accent.seconds))
            delays.push_back(std::remainder(*onset - phase, period));
    }
    if (delays.empty())
        return phase;
    const auto median = delays.begin() + std::ssize(delays) / 2;
    std::ranges::nth_element(delays, median);
    return phase + *median;
}

} // namespace

double exactTempo(const Pulse& pulse, double roughBpm)
{
    // Each round folds stretches twice as long as the last, in steps half as large, so time stays near
    // linear.
    double bpm = roughBpm;
    for (int seconds = 8;; seconds *= 2) {
        const auto stretches = stretchesOf(pulse.accents, seconds);
        const auto sharpnessAt = [&](double candidate) {
            return std::transform_reduce(stretches.begin(), stretches.end(), 0.0, std::plus(),
                                         [&](auto stretch) { return Fold(stretch, candidate).sharpness(); });
        };
        const double step = 60.0 / seconds / Fold::terms / 6;
        bpm = bestAround(bpm, step, 6, sharpnessAt);
        if (stretches.size() == 1)
            return roundedIfItFits(bestAround(bpm, step / 16, 16, sharpnessAt), pulse.seconds());
    }
}

double steadinessAt(const Pulse& pulse, double bpm)
{
    constexpr double leastLikeness = 0.5;
    const Fold whole(pulse.accents, bpm);
    std::size_t steady = 0;
    for (const auto stretch : stretchesOf(pulse.accents, std::min(8.0, pulse.seconds() / 3))) {
        const Fold part(stretch, bpm);
        Fold rest = whole;
        rest.add(part, -1);
        if (part.overlap(rest) > leastLikeness * std::sqrt(part.sharpness() * rest.sharpness()))
            steady += stretch.size();
    }
    return static_cast<double>(steady) / static_cast<double>(pulse.accents.size());
}

double beatPhase(const Pulse& pulse, double bpm)
{
    const double period = 60 / bpm;
    const auto weight = [&](double phase) { return weightAt(pulse, period, phase); };
    const double step = period / 128;
    const double heaviest = bestAround(period / 2, step, 64, weight);
    // Swing is long, then short, and leans on the short note. So a lone note a third later is the beat.
    const double soonAfter = bestAround(heaviest + 0.35 * period, step, 8, weight);
    const double longAfter = bestAround(heaviest + 0.64 * period, step, 18, weight);
    const bool swings = weight(soonAfter) > std::max(weight(heaviest) / 3, 2 * weight(longAfter));
    if (swings)
        return soonAfter;
    // Some thirteen songs start on a beat for each that starts halfway between two, so that settles a near
    // thing.
    constexpr double leastShare = 0.6;
    constexpr double reachSeconds = 0.03;
    const double between = bestAround(heaviest + period / 2, step, 3, weight);
    const bool startsBetween = std::abs(std::remainder(musicStart(pulse) - between, period)) <= reachSeconds;
    return startsBetween && weight(between) >= leastShare * weight(heaviest) ? between : heaviest;
}

double firstBeat(const Clip& clip, const Pulse& pulse, double bpm, double nearBeat)
{
    // A first note may swell, and be heard a little after its beat.
    constexpr double lateSeconds = 0.05;
    const double period = 60 / bpm;
    const double phase = sharpenedPhase(clip, pulse, period, nearBeat);
    const double start = std::max(musicStart(pulse) - lateSeconds, -Pulse::stepSeconds);
    return std::max(0.0, phase + std::ceil((start - phase) / period) * period);
}

} // namespace cw
