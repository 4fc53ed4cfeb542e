#include "core/formats/bms/cells.h"

#include "core/formats/bms/fitting.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace cw::bms {

namespace {

constexpr double highestHexTempo = 255;

std::size_t flagOf(int measure)
{
    return static_cast<std::size_t>(std::min(measure, measureCount));
}

/// Sorts by row and slot, and keeps the first of the cells that share a slot.
void sortCells(std::vector<Cell>& cells)
{
    const auto isEarlier = [](const Cell& left, const Cell& right) {
        if (const auto order = left.row <=> right.row; std::is_neq(order))
            return std::is_lt(order);
        return std::int64_t{left.slot} * right.slotCount < std::int64_t{right.slot} * left.slotCount;
    };
    std::stable_sort(cells.begin(), cells.end(), isEarlier);
    cells.erase(std::unique(cells.begin(), cells.end(), std::not_fn(isEarlier)), cells.end());
}

/// `#LNOBJ` ends the lane's last visible note, which would be that tap.
bool hasTapInside(const NoteList& notes, const Note& hold)
{
    const auto isTap = [&](const Note& note) {
        return note.lane == hold.lane && note.isPlayable() && !note.isHold();
    };
    return std::ranges::any_of(notes.startingIn({hold.position, hold.end()}), isTap) ||
           std::ranges::any_of(notes.startingAt(hold.end()), isTap);
}

} // namespace

MeasureSet measuresThatDiffer(const Chart& before, const Chart& after)
{
    const Measures& measures = after.timing.measures();
    MeasureSet differing;
    if (before.timing.measures() != measures)
        return differing.set();
    std::vector<int> changed;
    for (int measure = 0; measure <= measures.at(std::max(before.reach(), after.reach())); ++measure) {
        const Range range = measures.range(measure);
        if (!std::ranges::equal(before.notes.startingIn(range), after.notes.startingIn(range)) ||
            !std::ranges::equal(before.timing.eventsIn(range), after.timing.eventsIn(range))) {
            changed.push_back(measure);
            differing.set(flagOf(measure));
        }
    }
    // How both ends of a hold are written depends on the notes between them.
    for (const Chart* chart : {&before, &after}) {
        for (const Note& note : chart->notes) {
            if (!note.isHold())
                continue;
            const int first = measures.at(note.position);
            const int last = measures.at(note.end());
            if (const auto next = std::ranges::lower_bound(changed, first);
                next != changed.end() && *next <= last)
                differing.set(flagOf(first)).set(flagOf(last));
        }
    }
    return differing;
}

CellEncoder::CellEncoder(const Source& source, const Reading& old, Tally& losses, const MeasureSet& wanted)
    : m_source(source),
      m_old(old),
      m_oldMeasures(old.chart.timing.measures()),
      m_wanted(wanted),
      m_losses(losses),
      m_endId(source.holdEndId())
{
    const std::vector<HoldSpelling>& holds = old.spellings.holds;
    m_prefersEndId = holds.empty() || std::ranges::any_of(holds, &HoldSpelling::usesEndId);
    for (const HoldSpelling& hold : holds)
        m_oldHolds[spotOf(m_oldMeasures.slotOf(hold.position), old.lanes.visibleChannel(hold.lane))] = &hold;
    const std::vector<Event>& events = old.chart.timing.events();
    for (std::size_t index = 0; index < events.size(); ++index)
        m_oldEvents[spotOf(m_oldMeasures.slotOf(events[index].position),
                           static_cast<int>(events[index].kind))] = index;
}

CellEncoder::Spot CellEncoder::spotOf(MeasureSlot slot, int what)
{
    return {slot.measure, slot.slot, slot.slotCount, what};
}

std::vector<Cell> CellEncoder::encode(const Chart& chart, const LaneMap& lanes, LooseEnds looseEnds)
{
    const Measures& measures = chart.timing.measures();
    m_cells.assign(m_wanted.size(), {});
    for (const Note& note : chart.notes) {
        if (m_wanted[flagOf(measures.at(note.position))] ||
            (note.isHold() && m_wanted[flagOf(measures.at(note.end()))]))
            addNote(chart, lanes, note);
    }
    for (const Event& event : chart.timing.events())
        addEvent(event, measures.slotOf(event.position));
    // These come last, so that they give way to whatever has taken their slot.
    const auto addAsItWas = [&](const Placed& object) {
        add(m_oldMeasures.slotOf(object.position), object.line->channel, object.line->branch, object.id);
    };
    std::ranges::for_each(m_old.spellings.dormant, addAsItWas);
    for (const Placed& object : m_old.spellings.looseEnds) {
        if (looseEnds == LooseEnds::Keep && !isMended(chart, object))
            addAsItWas(object);
    }

    std::size_t count = 0;
    for (const std::vector<Cell>& inMeasure : m_cells)
        count += inMeasure.size();
    std::vector<Cell> cells;
    cells.reserve(count);
    for (std::vector<Cell>& inMeasure : std::exchange(m_cells, {})) {
        sortCells(inMeasure);
        cells.insert(cells.end(), inMeasure.begin(), inMeasure.end());
    }
    return cells;
}

bool CellEncoder::isMended(const Chart& chart, const Placed& looseEnd) const
{
    const ChannelUse use = m_old.lanes.useOf(looseEnd.line->channel);
    const auto hasNote = [&](const Chart& in) {
        const Position position = in.timing.measures().position(m_oldMeasures.slotOf(looseEnd.position));
        return std::ranges::any_of(in.notes.startingAt(position), [&](const Note& note) {
            return note.isPlayable() && note.lane == Lane::key(use.index);
        });
    };
    return use.role <= Role::Held && hasNote(chart) && !hasNote(m_old.chart);
}

void CellEncoder::add(MeasureSlot slot, Channel channel, BranchId branch, std::int64_t id, int column)
{
    if (!m_wanted[flagOf(slot.measure)])
        return;
    m_cells[flagOf(slot.measure)].push_back(
        {{static_cast<std::uint16_t>(slot.measure), channel, static_cast<std::uint16_t>(column), branch},
         static_cast<std::int32_t>(slot.slot),
         static_cast<std::int32_t>(slot.slotCount),
         static_cast<std::int32_t>(id)});
}

void CellEncoder::addNote(const Chart& chart, const LaneMap& lanes, const Note& note)
{
    if (note.isHold())
        return addHold(chart, lanes.visibleChannel(note.lane), note);
    const MeasureSlot slot = chart.timing.measures().slotOf(note.position);
    if (note.lane.isBackground())
        return add(slot, backgroundChannel, note.branch, note.sound, note.lane.index());
    const Channel visible = lanes.visibleChannel(note.lane);
    if (note.kind == NoteKind::Mine)
        return add(slot, channelOf(Role::Mine, visible), note.branch, damageId(note));
    add(slot, note.kind == NoteKind::Normal ? visible : channelOf(Role::Invisible, visible), note.branch,
        note.sound);
}

void CellEncoder::addHold(const Chart& chart, Channel visible, const Note& note)
{
    const MeasureSlot start = chart.timing.measures().slotOf(note.position);
    const MeasureSlot end = chart.timing.measures().slotOf(note.end());
    const auto found = m_oldHolds.find(spotOf(start, visible));
    const HoldSpelling* before = found == m_oldHolds.end() ? nullptr : found->second;
    const bool endsAsBefore =
        before && before->branch == note.branch && m_oldMeasures.slotOf(before->end) == end;
    const BranchId endBranch = endsAsBefore ? before->endBranch : note.branch;

    if (m_endId != notAnId && (before ? before->usesEndId : m_prefersEndId) && note.tailSound == noSound &&
        std::cmp_not_equal(note.sound, m_endId) && !hasTapInside(chart.notes, note)) {
        add(start, visible, note.branch, note.sound);
        add(end, visible, endBranch, m_endId);
        return;
    }
    const SoundId silentEnd = before && before->silentEndId != 0 ? before->silentEndId : note.sound;
    add(start, channelOf(Role::Held, visible), note.branch, note.sound);
    add(end, channelOf(Role::Held, visible), endBranch,
        note.tailSound != noSound ? note.tailSound : silentEnd);
}

void CellEncoder::addEvent(const Event& event, MeasureSlot slot)
{
    const Channel channel = channelOf(event.kind).channel;
    if (event.isImage())
        return add(slot, channel, event.branch, event.image);
    const auto before = m_oldEvents.find(spotOf(slot, static_cast<int>(event.kind)));
    if (before != m_oldEvents.end() && m_old.chart.timing.events()[before->second].value == event.value) {
        const Placed& object = m_old.spellings.events[before->second];
        return add(slot, object.line->channel, event.branch, object.id);
    }
    if (event.kind == EventKind::Tempo && event.value >= 1 && event.value <= highestHexTempo &&
        event.value == std::floor(event.value))
        return add(slot, hexTempoChannel, event.branch, std::lround(event.value));
    if (const int id = idOf(event); id > 0)
        add(slot, channel, event.branch, id);
    else
        m_losses.add(loss::tooManyValues, event.position);
}

int CellEncoder::idOf(const Event& event)
{
    const Command command = channelOf(event.kind).definition;
    if (!m_values.contains(event.kind)) {
        Values known{IdPool(m_source, m_old, command)};
        const std::vector<const Line*>& lines = m_source.definitions(command);
        for (int id = 1; id < std::ssize(lines); ++id) {
            if (!lines[id])
                continue;
            known.pool.reserve(id);
            if (const auto value = leadingNumber(lines[id]->value);
                value && lines[id]->branch == sharedBranch)
                known.ids.try_emplace(*value, id);
        }
        m_values.emplace(event.kind, std::move(known));
    }
    Values& values = m_values.at(event.kind);
    const auto [entry, isNew] = values.ids.try_emplace(event.value);
    if (isNew)
        entry->second = values.pool.take();
    if (isNew && entry->second > 0)
        m_newDefinitions.push_back({command, entry->second, event.value});
    return entry->second;
}

} // namespace cw::bms
