#pragma once

#include "core/model/chart.h"

namespace cw::smf {

/// A chart's time axis as a MIDI file can hold it. It goes by seconds, so stops, stretched measures and
/// tempos out of MIDI's range become more or fewer beats, and every note still sounds on time.
class TickMap {
public:
    struct TempoRun {
        double seconds = 0;
        double tick = 0;
        double bpm = 0;
    };

    explicit TickMap(const Chart& chart);

    [[nodiscard]] int ticksPerBeat() const { return m_ticksPerBeat; }
    /// Whether every note and tempo change lies on a tick.
    [[nodiscard]] bool isExact() const { return m_isExact; }
    [[nodiscard]] const std::vector<TempoRun>& runs() const { return m_runs; }
    [[nodiscard]] std::int64_t tickAt(double seconds) const;

private:
    [[nodiscard]] double ticksInto(const TempoRun& run, double seconds) const;

    int m_ticksPerBeat = 0;
    bool m_isExact = true;
    std::vector<TempoRun> m_runs;
};

} // namespace cw::smf
