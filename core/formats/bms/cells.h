#pragma once

#include "core/formats/bms/id_pool.h"
#include "core/formats/bms/losses.h"

#include <bitset>

namespace cw::bms {

/// The data lines that merge into one: a channel, or one background column, of a measure and a branch.
struct RowKey {
    std::uint16_t measure = 0;
    Channel channel = 0;
    std::uint16_t column = 0;
    BranchId branch = sharedBranch;

    auto operator<=>(const RowKey&) const = default;
};

/// One object of a data line.
struct Cell {
    RowKey row;
    std::int32_t slot = 0;
    std::int32_t slotCount = 1;
    std::int32_t id = 0;

    bool operator==(const Cell&) const = default;
};

struct NewDefinition {
    Command command = Command::TempoValue;
    int id = 0;
    double value = 0;
};

/// A flag for each measure, and one for all that lies beyond the last.
using MeasureSet = std::bitset<measureCount + 1>;

/// The measures whose cells may differ between two charts with the same channels. The others need no work.
[[nodiscard]] MeasureSet measuresThatDiffer(const Chart& before, const Chart& after);

/// Turns charts into the objects of data lines, spelt as the old file spelt them wherever it had them.
class CellEncoder {
public:
    /// Only the `wanted` measures get cells.
    CellEncoder(const Source& source, const Reading& old, Tally& losses, const MeasureSet& wanted);

    enum class LooseEnds : std::uint8_t { Keep, Drop };
    /// Sorted by row, then by slot. The chart must fit BMS.
    [[nodiscard]] std::vector<Cell> encode(const Chart& chart, const LaneMap& lanes, LooseEnds looseEnds);
    /// For the values of events that the file did not have.
    [[nodiscard]] const std::vector<NewDefinition>& newDefinitions() const { return m_newDefinitions; }

private:
    /// A place that stays the same when earlier measures change their length, and a lane or kind of event.
    using Spot = std::tuple<int, std::int64_t, std::int64_t, int>;
    struct Values {
        IdPool pool;
        std::map<double, int> ids;
    };

    [[nodiscard]] static Spot spotOf(MeasureSlot slot, int what);
    /// Whether the user has put a note where half a hold was.
    [[nodiscard]] bool isMended(const Chart& chart, const Placed& looseEnd) const;
    void addNote(const Chart& chart, const LaneMap& lanes, const Note& note);
    void addHold(const Chart& chart, Channel visible, const Note& note);
    void addEvent(const Event& event, MeasureSlot slot);
    int idOf(const Event& event);
    void add(MeasureSlot slot, Channel channel, BranchId branch, std::int64_t id, int column = 0);

    const Source& m_source;
    const Reading& m_old;
    const Measures& m_oldMeasures;
    MeasureSet m_wanted;
    Tally& m_losses;
    int m_endId;
    bool m_prefersEndId = false;
    std::map<Spot, const HoldSpelling*> m_oldHolds;
    std::map<Spot, std::size_t> m_oldEvents;
    std::map<EventKind, Values> m_values;
    std::vector<NewDefinition> m_newDefinitions;
    std::vector<std::vector<Cell>> m_cells; ///< By measure.
};

} // namespace cw::bms
