#pragma once

#include "core/model/timing.h"

#include <span>
#include <string>

namespace cw {

/// A tempo that starts with a bar line, some milliseconds into the music.
struct TimingPoint {
    double milliseconds = 0;
    double beatMilliseconds = 500; ///< Positive; it may be infinite.
    double beatsPerMeasure = 4;
};

/// Lays measures over music that is timed in milliseconds, and finds the position of each time in them.
class BeatGrid {
public:
    static constexpr double toleranceMilliseconds = 1.0 + 1e-6;

    /// There is at least one point. `noteTimes` are sorted, and `span` is the first and last time of all.
    BeatGrid(std::vector<TimingPoint> points, std::span<const double> noteTimes,
             std::pair<double, double> span, const std::string& fileName);

    /// Tempos and measures only.
    [[nodiscard]] const Timing& timing() const { return m_timing; }
    [[nodiscard]] double musicOffset() const { return m_origin / 1000; }

    /// The simplest grid position within 1 ms.
    [[nodiscard]] Position snap(double milliseconds) const;
    /// The same, or an exact position where that would not lie after `earlier`.
    [[nodiscard]] Position snapAfter(double milliseconds, Position earlier) const
    {
        return keptAfter(snap(milliseconds), milliseconds, earlier);
    }
    /// The same, for a time that was snapped already.
    [[nodiscard]] Position keptAfter(Position snapped, double milliseconds, Position earlier) const;

private:
    [[nodiscard]] Position exact(double milliseconds, double within) const;

    Timing m_timing;
    double m_origin = 0; ///< The millisecond at which measure 0 starts.
};

} // namespace cw
