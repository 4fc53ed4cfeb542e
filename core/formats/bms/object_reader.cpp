#include "core/formats/bms/reading.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace cw::bms {

namespace {

/// A data line of the measure in hand.
struct Row {
    const Line* line = nullptr;
    ChannelUse use;
    Lane lane;
    int rank = 0; ///< Rows of one rank merge. Ranks rise as notes on one position sort.
};

struct Object {
    Position position;
    std::uint32_t row = 0;
    std::uint16_t id = 0;
    std::uint16_t order = 0; ///< Its position in the measure, to 14 bits.
};

constexpr int orderBits = 14;

/// One stable pass of a radix sort, which beats comparing exact positions several times over.
template <int Shift, int Bits>
void distribute(const std::vector<Object>& from, std::vector<Object>& to)
{
    const auto bucketOf = [](const Object& object) { return (object.order >> Shift) & ((1 << Bits) - 1); };
    std::array<std::uint32_t, (1 << Bits) + 1> starts{};
    for (const Object& object : from)
        ++starts[bucketOf(object) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    to.resize(from.size());
    for (const Object& object : from)
        to[starts[bucketOf(object)]++] = object;
}

void sortByOrder(std::vector<Object>& objects, std::vector<Object>& scratch)
{
    // The high bits alone tell 192nds apart, which is enough for most measures.
    constexpr int lowBits = 5;
    distribute<lowBits, orderBits - lowBits>(objects, scratch);
    if (std::ranges::is_sorted(scratch, {}, &Object::order))
        return objects.swap(scratch);
    distribute<0, lowBits>(objects, scratch);
    distribute<lowBits, orderBits - lowBits>(scratch, objects);
}

/// Reads measure after measure, so that only a measure's objects are ever sorted together.
class ObjectReader {
public:
    ObjectReader(const Source& source, const LaneMap& lanes, const Measures& measures)
        : m_source(source),
          m_lanes(lanes),
          m_measures(measures),
          m_endId(source.holdEndId()),
          m_holdsAreRuns(source.holdsAreRuns()),
          m_heads(lanes.layout()->lanes.size()),
          m_lastTaps(m_heads.size())
    {
        for (const EventChannel& event : eventChannels()) {
            if (event.definition != Command::Image)
                m_numbers.push_back(definedNumbers(source, event.definition));
        }
    }

    void readMeasure(std::span<const Line* const> lines)
    {
        m_measure = lines.front()->measure;
        listRows(lines);
        m_objects.clear();
        m_orderIsExact = true;
        const Range range = m_measures.range(m_measure);
        for (std::uint32_t row = 0; row < m_rows.size(); ++row)
            collect(row, range);
        sortByOrder(m_objects, m_scratch);
        if (!m_orderIsExact)
            sortNearlySorted(std::span(m_objects), std::less(), &Object::position);
        const bool rowsMerge = std::ranges::adjacent_find(m_rows, {}, &Row::rank) != m_rows.end();
        for (std::size_t index = 0; index < m_objects.size(); ++index) {
            const Object& object = m_objects[index];
            const Object* next = rowsMerge && index + 1 < m_objects.size() ? &m_objects[index + 1] : nullptr;
            if (next && next->position == object.position &&
                m_rows[next->row].rank == m_rows[object.row].rank)
                discard(object, *next);
            else
                take(object);
        }
        if (m_endId == notAnId && std::ranges::none_of(m_heads, &Head::line))
            flush();
    }

    Objects finish()
    {
        std::ranges::sort(m_heads, std::greater(), &Head::note);
        for (const Head& head : m_heads) {
            if (!head.line || m_holdsAreRuns)
                continue;
            const Note& note = m_pending[head.note];
            m_result.spellings.looseEnds.push_back({head.line, note.position, static_cast<int>(note.sound)});
            complain(
                Severity::Error, "hold-without-end", *head.line, note.position, note.lane,
                sayLater(
                    "The long note in lane %1 has no end, so players drop it. Place a hold or a tap there."));
            m_pending.erase(m_pending.begin() + head.note);
        }
        flush();
        m_result.notes = m_builder.finish();
        return std::move(m_result);
    }

private:
    /// A pending note that a later object may make a hold.
    struct Head {
        const Line* line = nullptr;
        std::ptrdiff_t note = 0;
    };

    void listRows(std::span<const Line* const> lines)
    {
        constexpr int firstEventRank = limits::lanes * 4;
        constexpr int firstBackgroundRank = firstEventRank * 2;
        m_rows.clear();
        for (const Line* line : lines) {
            const ChannelUse use = m_lanes.useOf(line->channel);
            if (use.role == Role::Background)
                continue;
            const int rank = use.role == Role::Event ? firstEventRank + use.index
                                                     : use.index * 4 + static_cast<int>(use.role);
            m_rows.push_back({line, use, Lane::key(use.index), rank});
        }
        std::ranges::sort(m_rows, {}, [](const Row& row) { return std::pair(row.rank, row.line); });
        int column = 0;
        for (const Line* line : lines) {
            if (line->channel != backgroundChannel)
                continue;
            const Lane lane = Lane::background(std::min(column, limits::backgroundColumns - 1));
            m_rows.push_back({line, {Role::Background}, lane, firstBackgroundRank + column++});
        }
        m_mayShareSpots |= column > limits::backgroundColumns;
    }

    void collect(std::uint32_t row, Range range)
    {
        const Line& line = *m_rows[row].line;
        if (line.value.size() % 2 == 1)
            m_source.report().add(Severity::Hint, "stray-character", line.number,
                                  say("The line ends in half an object, which is ignored."));
        const auto slotCount = std::ssize(line.value) / 2;
        if (slotCount == 0)
            return;
        const std::int64_t span = range.end.count() - range.begin.count();
        const std::int64_t step = span % slotCount == 0 ? span / slotCount : 0;
        const int shift =
            std::max(0, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(span))) - orderBits);
        m_orderIsExact &= step > 0 && shift == 0;
        const bool isEvent = m_rows[row].use.role == Role::Event;
        bool hasBadPair = false;
        forEachPair(line.value, baseOf(line.channel, m_source.base()), [&](std::int64_t slot, int id) {
            hasBadPair |= id == notAnId;
            if (id == notAnId)
                return;
            const Position offset =
                step > 0 ? Position(step * slot) : Position::ratio(span * slot, slotCount);
            if (isEvent && !isDefined(m_rows[row], id))
                m_result.spellings.dormant.push_back({&line, offset + range.begin, id});
            else
                m_objects.emplace_back() = {offset + Position(range.begin.count()), row,
                                            static_cast<std::uint16_t>(id),
                                            static_cast<std::uint16_t>(offset.count() >> shift)};
            if (++(isEvent ? m_eventCount : m_noteCount) > (isEvent ? limits::events : limits::notes))
                refuse(line);
        });
        if (hasBadPair)
            m_source.report().warn(
                "invalid-object", line.number,
                say("The line has characters that are no id. Their slots are left empty."));
    }

    [[noreturn]] void refuse(const Line& line) const
    {
        m_source.report().fail(
            "too-large", say("The chart has more than %1 notes or %2 events.", limits::notes, limits::events),
            line.number);
    }

    [[nodiscard]] bool isDefined(const Row& row, int id) const
    {
        if (row.use.index >= m_numbers.size() || row.line->channel == hexTempoChannel)
            return true;
        if (id < std::ssize(m_numbers[row.use.index]) && m_numbers[row.use.index][id])
            return true;
        const Command definition = channelOf(static_cast<EventKind>(row.use.index)).definition;
        if (Diagnostic* entry = m_source.report().warn(
                "undefined-id", row.line->number,
                say("No %1%2 gives this object a value, so it is ignored. Define it, or remove the object.",
                    nameOf(definition), formatId(id, m_source.base()))))
            entry->measure = m_measure;
        return false;
    }

    [[nodiscard]] Placed placed(const Object& object) const
    {
        return {m_rows[object.row].line, object.position, object.id};
    }

    void discard(const Object& object, const Object& replacement)
    {
        const Row& row = m_rows[object.row];
        const Line& later = *m_rows[replacement.row].line;
        if (later.branch != row.line->branch)
            m_result.spellings.dormant.push_back(placed(object));
        else if (later.channel != row.line->channel)
            m_result.spellings.looseEnds.push_back(placed(object));
        else if (row.use.role <= Role::Held)
            complain(Severity::Warning, "replaced-note", later, object.position, row.lane,
                     sayLater("A note in lane %1 stands on one of an earlier line, and replaces it. Remove "
                              "one of them."));
    }

    void take(const Object& object)
    {
        const Row& row = m_rows[object.row];
        if (row.use.role == Role::Event)
            return addEvent(object, row);
        if (row.use.role == Role::Held) {
            m_mayShareSpots |= !m_pending.empty() && m_pending.back().position == object.position &&
                               m_pending.back().lane == row.lane;
            return m_holdsAreRuns ? extendRun(object, row) : pair(object, row);
        }
        if (m_endId != notAnId && row.use.role == Role::Visible) {
            if (object.id == m_endId)
                return endLastTap(object, row);
            m_lastTaps[row.use.index] = {row.line, std::ssize(m_pending)};
        }
        addNote(object, row);
    }

    void addNote(const Object& object, const Row& row)
    {
        Note& note = m_pending.emplace_back();
        note.position = object.position;
        note.lane = row.lane;
        note.branch = row.line->branch;
        if (row.use.role == Role::Mine) {
            note.kind = NoteKind::Mine;
            note.setDamage(object.id / 2.0);
            return;
        }
        note.kind = row.use.role == Role::Invisible ? NoteKind::Invisible : NoteKind::Normal;
        note.sound = object.id;
        m_result.highestSound = std::max(m_result.highestSound, note.sound);
    }

    void addEvent(const Object& object, const Row& row)
    {
        Event event{object.position, static_cast<EventKind>(row.use.index), 0, 0, row.line->branch};
        if (event.isImage())
            event.image = object.id;
        else
            event.value =
                row.line->channel == hexTempoChannel ? object.id : *m_numbers[row.use.index][object.id];
        m_result.events.push_back(event);
        m_result.spellings.events.push_back(placed(object));
    }

    Note& endHold(Head& head, const Object& object, const Row& row)
    {
        Note& note = m_pending[head.note];
        note.length = object.position - note.position;
        m_result.spellings.holds.push_back({note.position, object.position, note.lane, note.branch,
                                            row.line->branch, 0, row.use.role == Role::Visible});
        head = {};
        return note;
    }

    void pair(const Object& object, const Row& row)
    {
        Head& head = m_heads[row.use.index];
        if (!head.line) {
            head = {row.line, std::ssize(m_pending)};
            return addNote(object, row);
        }
        Note& note = endHold(head, object, row);
        const std::vector<const Line*>& sounds = m_source.definitions(Command::Sound);
        if (object.id == note.sound)
            return;
        if (object.id < sounds.size() && sounds[object.id])
            note.tailSound = object.id;
        else
            m_result.spellings.holds.back().silentEndId = object.id;
    }

    void endLastTap(const Object& object, const Row& row)
    {
        if (Head& tap = m_lastTaps[row.use.index]; tap.line) {
            endHold(tap, object, row);
            return;
        }
        m_result.spellings.looseEnds.push_back(placed(object));
        complain(
            Severity::Warning, "end-without-start", *row.line, object.position, row.lane,
            sayLater(
                "A long note ends in lane %1, but none has begun. Add a note before it, or remove the end."));
    }

    /// `#LNTYPE 2`: a hold lasts for as long as the slots are filled.
    void extendRun(const Object& object, const Row& row)
    {
        Head& head = m_heads[row.use.index];
        if (!head.line || m_pending[head.note].end() < object.position) {
            head = {row.line, std::ssize(m_pending)};
            addNote(object, row);
        }
        Note& note = m_pending[head.note];
        const Position slot = Position::ratio(m_measures.span(m_measure), std::ssize(row.line->value) / 2);
        note.length = std::max(note.length, object.position + slot - note.position);
    }

    void complain(Severity severity, std::string_view code, const Line& line, Position position, Lane lane,
                  std::string_view pattern) const
    {
        const std::string& name = m_lanes.layout()->lanes[lane.index()].name;
        if (Diagnostic* entry = m_source.report().add(severity, code, line.number, say(pattern, name))) {
            entry->measure = line.measure;
            entry->position = position;
            entry->lane = lane;
        }
    }

    void flush()
    {
        if (std::exchange(m_mayShareSpots, false))
            std::sort(m_pending.begin(), m_pending.end());
        for (const Note& note : m_pending)
            m_builder.append(note);
        m_pending.clear();
    }

    const Source& m_source;
    const LaneMap& m_lanes;
    const Measures& m_measures;
    int m_endId;
    bool m_holdsAreRuns;
    std::vector<std::vector<std::optional<double>>> m_numbers; ///< By `EventKind`, then by id.

    int m_measure = 0;
    std::vector<Row> m_rows;
    std::vector<Object> m_objects;
    std::vector<Object> m_scratch;
    bool m_orderIsExact = true; ///< No two positions in the measure share an `order`.

    std::vector<Head> m_heads;
    std::vector<Head> m_lastTaps;
    std::vector<Note> m_pending;
    bool m_mayShareSpots = false; ///< Only pending notes on one spot can be out of order.
    NoteList::Builder m_builder;
    std::size_t m_noteCount = 0;
    std::size_t m_eventCount = 0;
    Objects m_result;
};

} // namespace

Objects readObjects(const Source& source, const LaneMap& lanes, const Measures& measures)
{
    std::vector<const Line*> lines;
    lines.reserve(source.lines().size());
    int highestHidden = 0;
    for (const Line& line : source.lines()) {
        const Role role = line.isData() ? lanes.useOf(line.channel).role : Role::Unknown;
        if (line.isActive && role < Role::Length)
            lines.push_back(&line);
        else if (role < Role::Event && role != Role::Mine)
            forEachPair(line.value, source.base(),
                        [&](auto, int id) { highestHidden = std::max(highestHidden, id); });
    }
    sortNearlySorted(std::span(lines), std::less(), &Line::measure);

    ObjectReader reader(source, lanes, measures);
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::ranges::upper_bound(first, lines.end(), (*first)->measure, {}, &Line::measure);
        reader.readMeasure({first, last});
        first = last;
    }
    Objects objects = reader.finish();
    objects.highestSound = std::max<SoundId>(objects.highestSound, highestHidden);
    return objects;
}

} // namespace cw::bms
