#pragma once

#include "core/audio/samples.h"
#include "core/model/progress.h"

namespace cw {

/// The level of each band of pitch at even steps of time, from 0 (80 dB under full scale) to 255.
class Spectrogram {
public:
    /// Spaced evenly in pitch, from 40 Hz to 16 kHz.
    static constexpr int bands = 96;
    static constexpr float decibelsShown = 80;

    Spectrogram() = default;
    /// A longer window tells pitches apart better, and a shorter one times.
    Spectrogram(const Clip& clip, Progress& progress, double windowSeconds = 0.046,
                double stepSeconds = 0.01);

    /// The lower edge of a band.
    [[nodiscard]] static double hertzAt(double band);
    /// The share of full scale's power that a level stands for.
    [[nodiscard]] static double powerOf(std::uint8_t level);

    [[nodiscard]] std::size_t rows() const { return m_levels.size() / bands; }
    [[nodiscard]] std::span<const std::uint8_t> row(std::size_t index) const
    {
        return std::span(m_levels).subspan(index * bands, bands);
    }
    /// The row whose window is centred nearest to that time; empty outside the clip.
    [[nodiscard]] std::span<const std::uint8_t> at(double seconds) const;

private:
    double m_stepSeconds = 1;
    std::vector<std::uint8_t> m_levels;
};

} // namespace cw
