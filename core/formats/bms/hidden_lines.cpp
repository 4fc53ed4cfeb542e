#include "core/formats/bms/hidden_lines.h"

#include "core/formats/bms/channels.h"
#include "core/formats/bms/conversions.h"
#include "core/formats/bms/data_writer.h"
#include "core/model/fraction.h"
#include "core/model/text.h"

#include <algorithm>
#include <set>

namespace cw {

namespace bms {

namespace {

struct HiddenObject {
    const Line* line = nullptr;
    std::uint16_t column = 0; ///< How many lines of its branch, measure and channel come before its own.
    int id = 0;               ///< Read in base 62, which keeps its spelling.
    Position position;
    Warped place;
};

/// The objects of one branch and channel, by position. Both tempo channels count as one.
using Strand = std::vector<HiddenObject>;

[[noreturn]] void refuseToMove(const std::string& cause)
{
    throw Error("hidden-lines-would-lose",
                say("Hidden branches and unknown channels cannot follow this change. %1", cause));
}

[[noreturn]] void refuseBeyondLastMeasure()
{
    refuseToMove(say("They would pass measure 999, where BMS ends."));
}

bool hasOnlyIds(const Line& line)
{
    return line.value.find_first_not_of(idDigits) == std::string_view::npos;
}

std::vector<const Line*> hiddenDataOf(const Source& source)
{
    const LaneMap lanes = laneMapOf(source);
    std::vector<const Line*> hidden;
    for (const Line& line : source.lines()) {
        if (line.isData() && line.channel != lengthChannel &&
            (lanes.useOf(line.channel).role == Role::Unknown ? hasOnlyIds(line) : !line.isActive))
            hidden.push_back(&line);
    }
    return hidden;
}

std::vector<Strand> strandsOf(const Source& source, const Measures& measures, const TimeWarp& warp)
{
    std::map<std::pair<BranchId, Channel>, Strand> byChannel;
    std::map<RowKey, std::uint16_t> linesSeen;
    for (const Line* line : hiddenDataOf(source)) {
        const std::uint16_t column = linesSeen[{line->measure, line->channel, 0, line->branch}]++;
        const Channel channel = line->channel == hexTempoChannel ? tempoChannel : line->channel;
        Strand& strand = byChannel[{line->branch, channel}];
        forEachPair(line->value, wideBase, [&](std::int64_t slot, int id) {
            const Position position = measures.position({line->measure, slot, std::ssize(line->value) / 2});
            if (id != notAnId)
                strand.push_back({line, column, id, position, warp(position)});
        });
    }
    std::vector<Strand> strands;
    for (auto& [key, strand] : byChannel) {
        std::ranges::stable_sort(strand, {}, &HiddenObject::position);
        strands.push_back(std::move(strand));
    }
    return strands;
}

/// As with the notes in view, a hold goes with its start and is cut short where its end is removed, and the
/// last tempo and scroll speed of removed time hold for what follows.
void mendAroundGaps(Strand& strand, const Source& source)
{
    const int endId = source.holdEndId();
    for (std::size_t index = 0; index < strand.size(); ++index) {
        HiddenObject& object = strand[index];
        const Channel channel = object.line->channel;
        const Role role = roleOf(channel);
        const bool isEnd = role == Role::Held
                               ? index % 2 == 1
                               : role == Role::Visible && index > 0 &&
                                     parseId(formatId(object.id, wideBase), source.base()) == endId;
        const bool staysInForce = channel == tempoChannel || channel == hexTempoChannel ||
                                  channel == channelOf(EventKind::Scroll).channel;
        if (isEnd)
            object.place.removed = strand[index - 1].place.removed;
        else if (staysInForce && object.place.removed)
            object.place.removed =
                index + 1 < strand.size() && strand[index + 1].place.position == object.place.position;
    }
}

/// The nearest slot that a line of sensible length can hold.
MeasureSlot writableSlot(const Measures& measures, Position position)
{
    constexpr std::int64_t mostSlots = 100'000;
    constexpr double tolerance = 1e-6;
    MeasureSlot slot = measures.slotOf(position);
    if (slot.slotCount > mostSlots) {
        const Fraction simple = simpleFractionNear(
            static_cast<double>(slot.slot) / static_cast<double>(slot.slotCount), tolerance, mostSlots);
        slot = measures.slotOf(measures.position({slot.measure, simple.numerator, simple.denominator}));
    }
    if (slot.measure >= measureCount)
        refuseBeyondLastMeasure();
    return slot;
}

/// Replaces the lines in which anything moves, each where the first that it draws on stood.
class HiddenLineWriter {
public:
    HiddenLineWriter(const Source& source, const Measures& before, const Measures& after)
        : m_source(source), m_before(before), m_after(after)
    {
    }

    void add(const Strand& strand)
    {
        for (const HiddenObject& object : strand) {
            if (object.place.removed ||
                m_before.slotOf(object.position) != m_after.slotOf(object.place.position))
                m_moved.insert(object.line);
        }
        std::map<Position, Position> sources;
        for (const HiddenObject& object : strand) {
            if (object.place.removed)
                continue;
            const auto taken = sources.try_emplace(object.place.position, object.position).first;
            const bool collides = taken->second != object.position;
            if (collides && object.line->channel != backgroundChannel)
                refuseToMove(say("Two of their objects would fall on one place in measure %1.",
                                 m_after.at(object.place.position)));
            if (m_moved.contains(object.line))
                place(object);
        }
    }

    Origin apply()
    {
        Patch patch(m_source);
        for (const auto& [key, row] : m_rows) {
            for (const std::string& data : formatRow(row.cells, wideBase))
                patch.insertBefore(*row.firstSource, dataName(key.measure, key.channel) + ':' + data);
        }
        for (const Line* line : m_moved) {
            if (m_source.holdsAreRuns() && roleOf(line->channel) == Role::Held)
                refuseToMove(say("Their holds are of #LNTYPE 2. Insert or remove whole measures instead."));
            patch.remove(*line);
        }
        return patch.apply();
    }

private:
    struct Row {
        const Line* firstSource = nullptr;
        std::vector<Cell> cells;
        std::set<std::pair<std::int64_t, std::int64_t>> taken;
    };

    void place(const HiddenObject& object)
    {
        const MeasureSlot slot = writableSlot(m_after, object.place.position);
        RowKey key{static_cast<std::uint16_t>(slot.measure), object.line->channel, object.column,
                   object.line->branch};
        while (!m_rows[key].taken.emplace(slot.slot, slot.slotCount).second)
            ++key.column;
        Row& row = m_rows[key];
        row.firstSource = row.firstSource ? row.firstSource : object.line;
        row.cells.push_back({key, static_cast<std::int32_t>(slot.slot),
                             static_cast<std::int32_t>(slot.slotCount), object.id});
    }

    const Source& m_source;
    const Measures& m_before;
    const Measures& m_after;
    std::set<const Line*> m_moved;
    std::map<RowKey, Row> m_rows;
};

} // namespace

} // namespace bms

Origin warpHiddenLines(const Chart& chart, const TimeWarp& warp, const Measures& measures)
{
    using namespace bms;
    Origin origin = *chart.origin;
    if (warp.shift)
        origin.measureShifts.push_back(*warp.shift);
    if (warp.shift || hiddenDataOf(Source(origin)).empty())
        return origin;
    Tally losses;
    const Source source(withMeasuresShifted(std::move(origin), losses));
    if (hasLoss(losses, loss::tooLong))
        refuseBeyondLastMeasure();
    HiddenLineWriter writer(source, chart.timing.measures(), measures);
    for (Strand& strand : strandsOf(source, chart.timing.measures(), warp)) {
        mendAroundGaps(strand, source);
        writer.add(strand);
    }
    return writer.apply();
}

} // namespace cw
