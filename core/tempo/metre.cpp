#include "core/tempo/metre.h"

#include "core/tempo/bar_profile.h"

#include <algorithm>
#include <cmath>

// Scores are roughly log-odds. The weights are rounded from a regression on the tuning songs of
// tests/bench/tempo_accuracy.py.

namespace cw {

namespace {

/// A profile, read as if the bar began on one of its eighths.
class BarReading {
public:
    BarReading(BarProfile profile, int start) : m_bar(profile)
    {
        for (OverBar* values :
             {&m_bar.lows, &m_bar.middles, &m_bar.highs, &m_bar.phraseChange, &m_bar.bassChange})
            std::ranges::rotate(*values, values->begin() + start);
    }

    /// Kicks and changes fall on beats, the snare takes two and four, and the music changes, with a crash, on
    /// one.
    [[nodiscard]] double score() const
    {
        return 1.3 * std::tanh(beatsOverOffbeats(m_bar.lows)) + 0.95 * beatsOverOffbeats(m_bar.phraseChange) -
               2.4 * oddOverEven(m_bar.highs) + 0.8 * oddOverEven(m_bar.middles) +
               0.4 * oddOverEven(m_bar.lows) + 1.6 * firstOverThird(m_bar.highs) +
               0.5 * firstOverThird(m_bar.lows) + 0.5 * m_bar.phraseChange[0] + 0.9 * m_bar.bassChange[0];
    }

    [[nodiscard]] bool isPlainBackbeat() const
    {
        return oddOverEven(m_bar.highs) < -0.4 && oddOverEven(m_bar.lows) > 0.2;
    }

private:
    static double beatsOverOffbeats(const OverBar& at)
    {
        return (at[0] + at[2] + at[4] + at[6] - at[1] - at[3] - at[5] - at[7]) / 4;
    }
    static double oddOverEven(const OverBar& at) { return std::tanh((at[0] + at[4] - at[2] - at[6]) / 2); }
    static double firstOverThird(const OverBar& at) { return std::tanh(at[0] - at[4]); }

    BarProfile m_bar;
};

OverBar barScoresOf(const BarProfile& profile)
{
    OverBar scores{};
    for (int start = 0; start < eighthsPerBar; ++start)
        scores[start] = BarReading(profile, start).score();
    return scores;
}

/// Fast music may be slow music in sixteenths, unless it has quicker notes still, or a backbeat of its own.
bool mayBeDoubled(const Sixteenths& heard, const BarProfile& profile, double bpm)
{
    constexpr double fastBpm = 150;
    constexpr double mostBusyness = 0.22;
    return bpm > fastBpm && heard.busyness() <= mostBusyness && !BarReading(profile, 0).isPlainBackbeat() &&
           !BarReading(profile, 2).isPlainBackbeat();
}

} // namespace

Beats barsOf(const Clip& clip, const Pulse& pulse, Beats beats, Progress& progress)
{
    constexpr double marginForHalving = 0.2;
    constexpr double startsOnBarLine = 1.1;
    const Sixteenths heard(clip, pulse.spectrogram, beats, progress);
    const BarProfile profile = heard.profile(2);
    const OverBar atHalf = barScoresOf(heard.profile(4));
    OverBar scores = barScoresOf(profile);
    if (mayBeDoubled(heard, profile, beats.bpm) &&
        std::ranges::max(atHalf) > std::ranges::max(scores) + marginForHalving) {
        scores = atHalf;
        beats.bpm /= 2;
    } else {
        for (int offbeat = 1; offbeat < eighthsPerBar; offbeat += 2)
            scores[offbeat] = -HUGE_VAL;
    }
    scores[0] += startsOnBarLine;
    const auto start = static_cast<double>(std::ranges::max_element(scores) - scores.begin());
    return {beats.bpm, beats.offsetSeconds + start * 30 / beats.bpm};
}

} // namespace cw
