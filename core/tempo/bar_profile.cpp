#include "core/tempo/bar_profile.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cw {

namespace {

/// The spectrogram's bands at about 140 Hz, 900 Hz and 5 kHz. Above that are hi-hats, which fall anywhere.
constexpr std::array registerEnds{20, 50, 78};
/// Up to 230 Hz.
constexpr int bassBands = 28;

/// A power of the amplitude of each level of a spectrogram. Under 1, it lets quiet instruments be heard.
std::array<double, 256> amplitudesToThe(double power)
{
    std::array<double, 256> table{};
    for (std::size_t level = 0; level < table.size(); ++level)
        table[level] = std::pow(Spectrogram::powerOf(static_cast<std::uint8_t>(level)), power / 2);
    return table;
}

double meanOf(const OverBar& values)
{
    return std::reduce(values.begin(), values.end()) / eighthsPerBar;
}

/// The mean of `valueAt` over the eighths from `first` to before `end`, by their place in the bar.
template <typename Value>
OverBar foldedOntoBar(std::ptrdiff_t first, std::ptrdiff_t end, Value valueAt)
{
    OverBar sums{};
    OverBar counts{};
    for (std::ptrdiff_t eighth = first; eighth < end; ++eighth) {
        sums[eighth % eighthsPerBar] += valueAt(eighth);
        ++counts[eighth % eighthsPerBar];
    }
    if (std::ranges::count(counts, 0) > 0)
        return {};
    std::ranges::transform(sums, counts, sums.begin(), std::divides());
    return sums;
}

} // namespace

Sixteenths::Sixteenths(const Clip& clip, const Spectrogram& attacks, Beats beats, Progress& progress)
    : m_tonesBefore(1)
{
    constexpr double toneWindowSeconds = 0.093;
    const double step = 15 / beats.bpm;
    const Spectrogram tones(clip.between(beats.offsetSeconds + step / 2, clip.seconds()), progress,
                            toneWindowSeconds, step);
    const auto attackOf = amplitudesToThe(0.6);
    const auto toneOf = amplitudesToThe(0.45);
    for (std::size_t index = 0; index < tones.rows(); ++index) {
        const double seconds = beats.offsetSeconds + static_cast<double>(index) * step;
        const auto before = attacks.at(seconds - 0.025);
        const auto soon = attacks.at(seconds + 0.01);
        const auto later = attacks.at(seconds + 0.03);
        if (later.empty())
            break;
        auto& gains = m_attacks.emplace_back();
        for (int band = 0, range = 0; band < registerEnds.back(); ++band) {
            range += band == registerEnds[range] ? 1 : 0;
            gains[range] += std::max(0.0, attackOf[std::max(soon[band], later[band])] -
                                              attackOf[before.empty() ? 0 : before[band]]);
        }
        Tones sums = m_tonesBefore.back();
        for (int band = 0; band < tonalBands; ++band)
            sums[band] += toneOf[tones.row(index)[band]];
        m_tonesBefore.push_back(sums);
    }
}

OverBar Sixteenths::changeOver(int eighths, int bands, double noiseShare, int sixteenthsPerEighth) const
{
    const int reach = eighths * sixteenthsPerEighth;
    const auto changeAt = [&](std::ptrdiff_t eighth) {
        const auto here = m_tonesBefore.begin() + eighth * sixteenthsPerEighth;
        double squares = 0;
        for (int band = 0; band < bands; ++band)
            squares += std::pow(here[reach][band] - 2 * here[0][band] + here[-reach][band], 2);
        return std::sqrt(squares) / reach;
    };
    OverBar changes =
        foldedOntoBar(eighths, std::ssize(m_attacks) / sixteenthsPerEighth - eighths + 1, changeAt);
    const double mean = meanOf(changes);
    double variance = 0;
    for (const double change : changes)
        variance += (change - mean) * (change - mean) / eighthsPerBar;
    // A loop that never changes leaves only noise, which must not pass for a change.
    const Tones& all = m_tonesBefore.back();
    const double noise = noiseShare *
                         std::sqrt(std::inner_product(all.begin(), all.end(), all.begin(), 1e-9)) /
                         static_cast<double>(m_tonesBefore.size());
    for (double& change : changes)
        change = (change - mean) / (std::sqrt(variance) + noise);
    return changes;
}

BarProfile Sixteenths::profile(int sixteenthsPerEighth) const
{
    const auto attacksIn = [&](int range) {
        OverBar gains =
            foldedOntoBar(0, std::ssize(m_attacks) / sixteenthsPerEighth, [&](std::ptrdiff_t eighth) {
                return m_attacks[eighth * sixteenthsPerEighth][range];
            });
        const double mean = meanOf(gains) + 1e-9;
        for (double& gain : gains)
            gain /= mean;
        return gains;
    };
    return {attacksIn(0), attacksIn(1), attacksIn(2),
            changeOver(2 * eighthsPerBar, tonalBands, 0.0005, sixteenthsPerEighth),
            changeOver(eighthsPerBar / 2, bassBands, 0.004, sixteenthsPerEighth)};
}

double Sixteenths::busyness() const
{
    std::array<double, 4> inBeat{1e-9};
    for (std::size_t index = 0; index < m_attacks.size(); ++index)
        inBeat[index % 4] += std::reduce(m_attacks[index].begin(), m_attacks[index].end());
    return (inBeat[1] + inBeat[3]) / 2 / inBeat[0];
}

} // namespace cw
