#include "core/tempo/tap_tempo.h"

#include <algorithm>

namespace cw {

void TapTempo::tap(double seconds)
{
    constexpr double longestPause = 2.5;
    constexpr double keyBounce = 0.06;
    const double gap = m_taps.empty() ? -1 : seconds - m_taps.back().seconds;
    if (gap < 0 || gap > longestPause) {
        m_taps = {{0, seconds}};
    } else if (gap >= keyBounce) {
        const double passed = count() < 3 ? 1 : std::max(1.0, std::round(gap * beats()->bpm / 60));
        m_taps.push_back({m_taps.back().beat + passed, seconds});
    }
}

std::optional<Beats> TapTempo::beats() const
{
    if (count() < 2)
        return std::nullopt;
    Tap mean;
    for (const Tap& tap : m_taps) {
        mean.beat += tap.beat / static_cast<double>(count());
        mean.seconds += tap.seconds / static_cast<double>(count());
    }
    double covariance = 0;
    double variance = 0;
    for (const Tap& tap : m_taps) {
        covariance += (tap.beat - mean.beat) * (tap.seconds - mean.seconds);
        variance += (tap.beat - mean.beat) * (tap.beat - mean.beat);
    }
    const double period = covariance / variance;
    return Beats{60 / period, mean.seconds - mean.beat * period};
}

} // namespace cw
