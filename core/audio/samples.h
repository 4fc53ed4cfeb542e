#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace cw {

inline constexpr int defaultSampleRate = 44'100;
inline constexpr int lowestSampleRate = 1'000;
inline constexpr int highestSampleRate = 768'000;
/// The 16-bit value that stands for a level of 1.
inline constexpr float fullScale = 32'768;

/// A count of frames: one frame is one sample of each channel.
using Frames = std::int64_t;

/// The frame nearest to a time. Times that differ only by rounding error get the same frame, and NaN gets 0.
[[nodiscard]] Frames frameAt(double seconds, int rate);

struct Samples {
    int channels = 1; ///< 1 or 2.
    int rate = defaultSampleRate;
    std::vector<std::int16_t> values; ///< Interleaved.

    [[nodiscard]] Frames frames() const { return std::ssize(values) / channels; }
};

/// A stretch of immutable samples, which it keeps alive. Cheap to copy.
class Clip {
public:
    Clip() = default;
    explicit Clip(Samples samples) : Clip(std::make_shared<const Samples>(std::move(samples))) {}
    explicit Clip(std::shared_ptr<const Samples> samples)
        : m_samples(std::move(samples)), m_frames(m_samples->frames())
    {
    }

    [[nodiscard]] bool empty() const { return m_frames == 0; }
    [[nodiscard]] Frames frames() const { return m_frames; }
    [[nodiscard]] int channels() const { return m_samples ? m_samples->channels : 1; }
    [[nodiscard]] int rate() const { return m_samples ? m_samples->rate : defaultSampleRate; }
    [[nodiscard]] double seconds() const { return static_cast<double>(m_frames) / rate(); }
    /// Interleaved.
    [[nodiscard]] std::span<const std::int16_t> values() const
    {
        if (empty())
            return {};
        return std::span(m_samples->values).subspan(m_first * channels(), m_frames * channels());
    }
    /// All that was decoded, of which this may be a part. Null for a default clip.
    [[nodiscard]] const std::shared_ptr<const Samples>& samples() const { return m_samples; }

    /// The part between two times, as far as it exists. Parts that meet at one time share no frame and lose
    /// none.
    [[nodiscard]] Clip between(double beginSeconds, double endSeconds) const;
    /// The mean of the channels, from -1 to 1, for analysis.
    [[nodiscard]] std::vector<float> toMono() const;

private:
    std::shared_ptr<const Samples> m_samples;
    Frames m_first = 0;
    Frames m_frames = 0;
};

/// For a value within 16 bits. Unlike `std::lround`, it vectorises.
[[nodiscard]] inline std::int16_t roundedSample(float value)
{
    return static_cast<std::int16_t>(value + std::copysign(0.5F, value));
}
/// Appends `levels` times `gain`, rounded, and held within 16 bits.
void appendAs16Bit(std::span<const float> levels, float gain, std::vector<std::int16_t>& values);
/// The largest magnitude.
[[nodiscard]] float peakOf(std::span<const float> levels);

} // namespace cw
