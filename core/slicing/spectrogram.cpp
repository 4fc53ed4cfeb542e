#include "core/slicing/spectrogram.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace cw {

namespace {

constexpr double lowestHertz = 40;
constexpr double highestHertz = 16'000;

class BandAnalyser {
public:
    BandAnalyser(const Clip& clip, int size)
        : m_clip(clip),
          m_plan(kiss_fftr_alloc(size, 0, nullptr, nullptr), std::free),
          m_window(size),
          m_input(size),
          m_bins(size / 2 + 1)
    {
        // A Hann window, scaled so that a full-scale sine in both channels comes out as 1.
        for (int index = 0; index < size; ++index)
            m_window[index] =
                static_cast<float>((1 - std::cos(2 * std::numbers::pi * index / size)) / size / fullScale);
        for (int edge = 0; edge <= Spectrogram::bands; ++edge)
            m_edges[edge] = std::lround(Spectrogram::hertzAt(edge) * size / clip.rate());
    }

    void appendRow(Frames centre, std::vector<std::uint8_t>& levels)
    {
        const std::span<const std::int16_t> values = m_clip.values();
        const int stride = m_clip.channels();
        const Frames first = centre - std::ssize(m_input) / 2;
        const Frames end = std::min<Frames>(first + std::ssize(m_input), m_clip.frames());
        std::ranges::fill(m_input, 0.0F);
        for (Frames frame = std::max<Frames>(first, 0); frame < end; ++frame)
            m_input[frame - first] =
                m_window[frame - first] *
                static_cast<float>(values[frame * stride] + values[(frame + 1) * stride - 1]);
        kiss_fftr(m_plan.get(), m_input.data(), m_bins.data());
        for (int band = 0; band < Spectrogram::bands; ++band) {
            float power = 1e-12F;
            const std::size_t last = std::min(std::max(m_edges[band] + 1, m_edges[band + 1]), m_bins.size());
            for (std::size_t bin = m_edges[band]; bin < last; ++bin)
                power = std::max(power, m_bins[bin].r * m_bins[bin].r + m_bins[bin].i * m_bins[bin].i);
            const float level = 1 + 10 * std::log10(power) / Spectrogram::decibelsShown;
            levels.push_back(static_cast<std::uint8_t>(255 * std::clamp(level, 0.0F, 1.0F)));
        }
    }

private:
    const Clip& m_clip;
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_plan;
    std::vector<float> m_window;
    std::vector<float> m_input;
    std::vector<kiss_fft_cpx> m_bins;
    std::array<std::size_t, Spectrogram::bands + 1> m_edges{};
};

} // namespace

Spectrogram::Spectrogram(const Clip& clip, Progress& progress, double windowSeconds, double stepSeconds)
    : m_stepSeconds(stepSeconds)
{
    // The nearest power of two.
    const auto size = std::bit_floor(
        static_cast<unsigned>(std::max(16.0, windowSeconds * clip.rate() * std::numbers::sqrt2)));
    BandAnalyser analyser(clip, static_cast<int>(size));
    const double count = std::ceil(clip.seconds() / stepSeconds);
    m_levels.reserve(static_cast<std::size_t>(count) * bands);
    for (int index = 0; index < count; ++index) {
        progress.report(index / count);
        analyser.appendRow(frameAt(index * stepSeconds, clip.rate()), m_levels);
    }
}

double Spectrogram::hertzAt(double band)
{
    return lowestHertz * std::pow(highestHertz / lowestHertz, band / bands);
}

double Spectrogram::powerOf(std::uint8_t level)
{
    return std::pow(10, (level / 255.0 - 1) * decibelsShown / 10);
}

std::span<const std::uint8_t> Spectrogram::at(double seconds) const
{
    const double index = std::round(seconds / m_stepSeconds);
    if (!(index >= 0 && index < static_cast<double>(rows())))
        return {};
    return row(static_cast<std::size_t>(index));
}

} // namespace cw
