#pragma once

#include "core/model/event.h"
#include "core/model/measures.h"

#include <span>
#include <vector>

namespace cw {

inline constexpr double defaultBpm = 130;

/// Turns positions into seconds from the start of measure 0, and back.
class TempoMap {
public:
    TempoMap() : TempoMap(defaultBpm, {}, {}) {}
    /// `events` are sorted. Of several tempos at one position the last wins; several stops add up.
    TempoMap(double initialBpm, const Measures& measures, std::span<const Event> events);

    /// When a note at `position` sounds, which is before any stop there.
    [[nodiscard]] double seconds(Position position) const;
    /// The counts reached after `seconds`. It stands still during a stop.
    [[nodiscard]] double countsAt(double seconds) const;
    [[nodiscard]] double bpmAt(Position position) const { return segmentAt(position).bpm; }

private:
    struct Segment {
        Position start;
        double arrival = 0;
        double departure = 0; ///< Later than the arrival by the stop at `start`.
        double secondsPerCount = 0;
        double bpm = 0;
    };
    [[nodiscard]] const Segment& segmentAt(Position position) const;

    std::vector<Segment> m_segments;
};

} // namespace cw
