#include "core/tempo/rough_tempo.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace cw {

namespace {

constexpr double slowestRoughBpm = 55;
constexpr double fastestRoughBpm = 260;
/// Of a tempo and its double, the one nearer to this is the likelier in a rhythm game.
constexpr double likeliestBpm = 135;
constexpr double longestLagSeconds = 6;

/// The accents as a curve, without the silence at either end. It is blurred, so that a lag between two steps
/// matches too.
std::vector<double> curveOf(const Pulse& pulse)
{
    constexpr int reach = 3;
    // Loudness counts a little, so that hi-hats weigh less than drums and yet a quiet verse is heard.
    constexpr double power = 0.25;
    std::vector<double> curve(std::lround(pulse.seconds() / Pulse::stepSeconds) + 2 * reach + 1);
    for (const Accent& accent : pulse.accents) {
        const double place = (accent.seconds - pulse.accents.front().seconds) / Pulse::stepSeconds + reach;
        const double weight = std::sqrt(accent.strength) * std::pow(accent.loudness, power);
        for (long step = std::lround(place) - reach; step <= std::lround(place) + reach; ++step)
            curve[step] += weight * std::max(0.0, 1 - std::abs(static_cast<double>(step) - place) / reach);
    }
    return curve;
}

/// How well the pulse matches itself after each delay, from -1 to 1.
class SelfMatch {
public:
    explicit SelfMatch(const Pulse& pulse)
    {
        std::vector<double> values = curveOf(pulse);
        const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
        for (double& value : values)
            value -= mean;
        const auto sumAt = [&](std::ptrdiff_t lag) {
            return std::transform_reduce(values.begin() + lag, values.end(), values.begin(), 0.0);
        };
        const double whole = sumAt(0);
        const auto lags = std::min<std::ptrdiff_t>(std::lround(longestLagSeconds / Pulse::stepSeconds),
                                                   std::ssize(values) / 2);
        for (std::ptrdiff_t lag = 0; lag < lags; ++lag)
            m_matches.push_back(sumAt(lag) / whole);
    }

    /// The mean match after each whole number of periods.
    [[nodiscard]] double everyPeriod(double seconds) const
    {
        const double period = seconds / Pulse::stepSeconds;
        const int count = static_cast<int>(static_cast<double>(m_matches.size() - 2) / period);
        double sum = 0;
        for (int multiple = 1; multiple <= count; ++multiple) {
            const auto lag = static_cast<std::size_t>(multiple * period);
            sum +=
                std::lerp(m_matches[lag], m_matches[lag + 1], multiple * period - static_cast<double>(lag));
        }
        return sum / count;
    }

    /// How strongly the pulse swings with this period. Unlike a match, it is nothing at a multiple of a
    /// period.
    [[nodiscard]] double swing(double seconds) const
    {
        const auto lags = static_cast<double>(m_matches.size());
        double sum = 0;
        for (int lag = 1; lag < std::ssize(m_matches); ++lag)
            sum += m_matches[lag] * (1 - lag / lags) *
                   std::cos(2 * std::numbers::pi * lag * Pulse::stepSeconds / seconds);
        return std::sqrt(std::max(0.0, sum / lags));
    }

private:
    std::vector<double> m_matches;
};

double likelihoodOf(const SelfMatch& match, double bpm)
{
    const double period = 60 / bpm;
    // Even eighths look like fast beats, so a fast tempo needs more proof than a slow one.
    const double surprise = std::log2(bpm / likeliestBpm) / (bpm > likeliestBpm ? 0.65 : 1.1);
    // A beat divides in two, and gathers in bars; a dotted rhythm repeats, but does neither.
    const double division = match.swing(period) + match.swing(period / 2) / 2;
    return match.everyPeriod(period) * std::sqrt(division) * std::exp(-surprise * surprise / 2);
}

} // namespace

std::optional<double> roughTempo(const Pulse& pulse)
{
    const SelfMatch match(pulse);
    constexpr double ratio = 1.002;
    const auto steps = static_cast<int>(std::log(fastestRoughBpm / slowestRoughBpm) / std::log(ratio));
    std::pair best{0.0, slowestRoughBpm};
    for (int step = 0; step <= steps; ++step) {
        const double bpm = slowestRoughBpm * std::pow(ratio, step);
        best = std::max(best, {likelihoodOf(match, bpm), bpm});
    }
    // Chance alone makes a match, and the more so the shorter the sound.
    const double leastMatch = 0.04 + 0.4 / std::sqrt(pulse.seconds());
    if (!(match.everyPeriod(60 / best.second) >= leastMatch))
        return std::nullopt;
    return best.second;
}

} // namespace cw
