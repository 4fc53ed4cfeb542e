#pragma once

#include "core/model/timing.h"

#include <vector>

namespace cw {

/// Where a game draws a chart's notes. A distance is in counts at a scroll factor of 1.
class ScrollMap {
public:
    ScrollMap() : ScrollMap(Timing()) {}
    explicit ScrollMap(const Timing& timing);

    /// How far the field has scrolled from the start of the song.
    [[nodiscard]] double distanceAt(double counts) const;
    /// What all distances on screen are multiplied by at that moment.
    [[nodiscard]] double spacingAt(double counts) const;
    /// The parts of the song from `now` on that lie at most `reach` from the judgement line, in order. With a
    /// factor of zero or less there can be several.
    [[nodiscard]] std::vector<Range> rangesWithin(double now, double reach) const;

private:
    struct Stretch {
        double start = 0;
        double factor = 1;
        double distance = 0; ///< At its start.
    };
    struct Spacing {
        double counts = 0;
        double factor = 1;
    };
    [[nodiscard]] std::vector<Stretch>::const_iterator stretchAt(double counts) const;

    std::vector<Stretch> m_stretches;
    std::vector<Spacing> m_spacings;
};

} // namespace cw
