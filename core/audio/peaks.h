#pragma once

#include "core/audio/samples.h"

namespace cw {

/// The lowest and highest level in a stretch of sound, from -1 to 1, over all channels. It includes 0.
struct Peak {
    float low = 0;
    float high = 0;

    bool operator==(const Peak&) const = default;
};

/// Answers for a waveform at any zoom, exactly, in time that does not grow with the stretch asked about.
/// Making one reads the whole clip once, so do that off the UI thread for a long one.
class Peaks {
public:
    Peaks() = default;
    explicit Peaks(Clip clip);

    [[nodiscard]] const Clip& clip() const { return m_clip; }
    /// At least one frame is read, so that a deep zoom has no gaps. Outside the clip is silence.
    [[nodiscard]] Peak between(double beginSeconds, double endSeconds) const;
    /// The whole clip in `count` even columns, for a thumbnail.
    [[nodiscard]] std::vector<Peak> columns(int count) const;

private:
    Clip m_clip;
    /// Each level holds the low and the high of each group of values in the level before; the clip comes
    /// first.
    std::vector<std::vector<std::int16_t>> m_levels;
};

} // namespace cw
