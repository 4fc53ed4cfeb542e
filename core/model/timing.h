#pragma once

#include "core/model/shared.h"
#include "core/model/tempo_map.h"

namespace cw {

/// A chart's time axis: its first tempo, its measures and its events. Immutable, and cheap to copy.
class Timing {
public:
    Timing() = default;
    /// The events may come in any order; those of one kind at one position keep theirs.
    Timing(double initialBpm, Measures measures, std::vector<Event> events);

    [[nodiscard]] double initialBpm() const { return m_data->initialBpm; }
    [[nodiscard]] const Measures& measures() const { return m_data->measures; }
    [[nodiscard]] const std::vector<Event>& events() const { return m_data->events; }
    [[nodiscard]] std::span<const Event> eventsIn(Range range) const;
    [[nodiscard]] const TempoMap& tempoMap() const { return m_data->tempoMap; }
    [[nodiscard]] double seconds(Position position) const { return tempoMap().seconds(position); }

    [[nodiscard]] Timing withInitialBpm(double bpm) const { return {bpm, measures(), events()}; }
    [[nodiscard]] Timing withMeasures(Measures other) const
    {
        return {initialBpm(), std::move(other), events()};
    }
    [[nodiscard]] Timing withEvents(std::vector<Event> other) const
    {
        return {initialBpm(), measures(), std::move(other)};
    }

    bool operator==(const Timing&) const = default;

private:
    struct Data {
        double initialBpm = defaultBpm;
        Measures measures;
        std::vector<Event> events;
        TempoMap tempoMap;

        bool operator==(const Data& other) const
        {
            return initialBpm == other.initialBpm && measures == other.measures && events == other.events;
        }
    };

    Shared<Data> m_data;
};

} // namespace cw
