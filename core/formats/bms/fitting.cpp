#include "core/formats/bms/fitting.h"

#include "core/model/fraction.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace cw::bms {

namespace {

/// Enough for a septuplet that starts on any count.
constexpr std::int64_t mostExactSlots = 100'000;
constexpr std::int64_t mostRoundedSlots = 1 << 20;
constexpr double roundingSeconds = 1e-6;
constexpr Position gapBetweenHolds{countsPerMeasure / 192};

class Fitter {
public:
    Fitter(const Chart& chart, const LaneMap& lanes, const Source& source, const Reading& old, Tally& losses)
        : m_chart(chart),
          m_measures(chart.timing.measures()),
          m_lanes(lanes),
          m_tree(source.flow().tree),
          m_old(old.chart),
          m_losses(losses),
          m_end(m_measures.start(measureCount))
    {
        for (const Line& line : source.lines())
            m_mostSlots = std::max<std::int64_t>(m_mostSlots, line.isData() ? std::ssize(line.value) / 2 : 0);
        for (const MeasureLength& length : m_measures.lengths())
            m_longestSpan = std::max(m_longestSpan, Measures::spanOf(length.factor));
        if (const auto style = chart.header->find(Field::HoldStyle); style != chart.header->end())
            m_holdStyle = parseNumber(style->second).value_or(0);
    }

    NoteList notes()
    {
        m_notes.reserve(m_chart.notes.size());
        for (Note note : m_chart.notes) {
            if (fitPlace(note) && fitLane(note))
                m_notes.push_back(plain(note));
        }
        // Fitting the chords may detach tail sounds, which then need columns of their own.
        do {
            m_notes.insert(m_notes.end(), m_tails.begin(), m_tails.end());
            m_tails.clear();
            fitChords();
        } while (!m_tails.empty());
        return std::ranges::equal(m_notes, m_chart.notes) ? m_chart.notes : NoteList(std::move(m_notes));
    }

    Timing timing()
    {
        std::vector<Event> events;
        for (Event event : m_chart.timing.events()) {
            event.branch = shown(event.branch);
            if (!place(event.position))
                continue;
            if (event.isImage())
                event.value = 0;
            else
                event.image = 0;
            events.push_back(event);
        }
        std::stable_sort(events.begin(), events.end());
        std::vector<MeasureLength> lengths;
        for (MeasureLength length : m_measures.lengths()) {
            length.branch = shown(length.branch);
            if (length.measure < measureCount)
                lengths.push_back(std::move(length));
            else
                m_losses.add(loss::tooLong, m_measures.start(length.measure));
        }
        return {m_chart.timing.initialBpm(), Measures(std::move(lengths)), merged(events)};
    }

private:
    /// A slot holds one event, so several become the one that has their effect.
    static std::vector<Event> merged(const std::vector<Event>& events)
    {
        std::vector<Event> single;
        for (const Event& event : events) {
            if (single.empty() || single.back() < event)
                single.push_back(event);
            else if (event.kind == EventKind::Stop && single.back().value > 0)
                single.back().value += std::max(event.value, 0.0);
            else if (!event.changesTime() || event.value > 0)
                single.back() = event;
        }
        return single;
    }

    [[nodiscard]] BranchId shown(BranchId branch) const
    {
        return m_tree.shows(branch) ? branch : sharedBranch;
    }

    /// Moves a position to one that a line can hold. Returns false if there is none near.
    bool place(Position& position)
    {
        const bool isInside = position >= Position() && position < m_end;
        const bool mayBeTooFine = isInside && position.denominator() > m_mostSlots / m_longestSpan;
        if (const MeasureSlot slot = mayBeTooFine ? m_measures.slotOf(position) : MeasureSlot{};
            slot.slotCount > m_mostSlots) {
            m_losses.add(loss::rounded, position);
            const Range range = m_measures.range(slot.measure);
            const double seconds = m_chart.timing.seconds(range.end) - m_chart.timing.seconds(range.begin);
            const Fraction near =
                simpleFractionNear(static_cast<double>(slot.slot) / static_cast<double>(slot.slotCount),
                                   roundingSeconds / seconds, mostRoundedSlots);
            position = m_measures.position({slot.measure, near.numerator, near.denominator});
        }
        if (isInside && position < m_end)
            return true;
        m_losses.add(loss::tooLong, position);
        return false;
    }

    void setEnd(Note& note, Position end)
    {
        note.length = place(end) ? std::max(Position(), end - note.position) : Position();
    }

    bool fitPlace(Note& note)
    {
        const bool isHold = note.isHold() && note.isPlayable();
        const Position end = note.end();
        note.branch = shown(note.branch);
        note.length = {};
        if (!place(note.position))
            return false;
        if (isHold)
            setEnd(note, end);
        return true;
    }

    /// Returns false for a note that leaves nothing behind.
    bool fitLane(Note& note)
    {
        if (note.lane.isKey() ? m_lanes.visibleChannel(note.lane) != 0 : note.kind == NoteKind::Normal)
            return true;
        const bool isNamed = note.lane.isKey() && note.lane.index() < m_chart.layout->laneCount();
        m_losses.addName(loss::lane, isNamed ? m_chart.layout->lanes[note.lane.index()].name : "?");
        return toBackground(note);
    }

    bool toBackground(Note& note)
    {
        detachTail(note);
        note.lane = Lane::background();
        note.length = {};
        return note.kind == NoteKind::Normal;
    }

    /// Moves a hold's tail sound to the background.
    void detachTail(Note& note)
    {
        if (note.isHold() && note.tailSound != noSound)
            m_tails.push_back({note.end(), {}, Lane::background(), note.branch, note.tailSound});
        note.tailSound = noSound;
    }

    Note plain(Note note)
    {
        if (std::exchange(note.volume, fullVolume) != fullVolume && note.kind != NoteKind::Mine)
            m_losses.add(loss::volume, note.position);
        // An end with the id of its start is silent.
        if (note.isHold() && note.tailSound == note.sound)
            m_losses.add(loss::tailSound, note.position);
        if (!note.isHold() || note.tailSound == note.sound)
            detachTail(note);
        if (note.kind != NoteKind::Mine) {
            if (note.holdStyle() != HoldStyle::ChartDefault && note.detail != m_holdStyle)
                m_losses.add(loss::holdStyle, note.position);
            note.detail = 0;
            return note;
        }
        if (std::exchange(note.sound, noSound) != noSound)
            m_losses.add(loss::mineSound, note.position);
        const double damage = note.damage();
        note.setDamage(damageId(note) / 2.0);
        if (note.damage() != damage)
            m_losses.add(loss::mineDamage, note.position);
        return note;
    }

    /// It works in place: a chord never gains a note.
    void fitChords()
    {
        if (!std::is_sorted(m_notes.begin(), m_notes.end()))
            std::sort(m_notes.begin(), m_notes.end());
        m_lastHolds.assign(m_lanes.layout()->lanes.size(), std::nullopt);
        m_fitted = 0;
        std::vector<Note> chord;
        for (auto first = m_notes.begin(); first != m_notes.end(); first += std::ssize(chord)) {
            chord.assign(first, std::find_if(first, m_notes.end(), [&](const Note& note) {
                             return note.position != first->position;
                         }));
            fitChord(chord);
        }
        m_notes.resize(m_fitted);
    }

    /// The notes of one position.
    void fitChord(std::span<Note> chord)
    {
        m_displaced.clear();
        for (auto first = chord.begin(); first != chord.end();) {
            const auto last = std::find_if(first, chord.end(), [&](const Note& note) {
                return note.lane != first->lane || note.kind != first->kind;
            });
            fitStack({first, last});
            first = last;
        }
        int column = 0;
        for (Note note : m_displaced) {
            while (std::ranges::binary_search(chord, Lane::background(column), {}, &Note::lane))
                ++column;
            note.lane = Lane::background(std::min(column++, limits::backgroundColumns - 1));
            m_notes[m_fitted++] = note;
        }
    }

    /// Notes of one kind on one spot.
    void fitStack(std::span<const Note> stack)
    {
        const Note& longest = *std::ranges::max_element(stack, {}, &Note::length);
        // Two fit on a spot where one is in the visible channel, and the other in the long-note channel.
        const bool bothFit = stack.size() == 2 && stack[0] != stack[1] && longest.isHold() &&
                             (stack[0].isHold() != stack[1].isHold() ||
                              (m_old.notes.contains(stack[0]) && m_old.notes.contains(stack[1])));
        for (const Note& note : stack) {
            if (&note == &longest || bothFit) {
                keep(note);
                continue;
            }
            if (note.lane.isKey())
                m_losses.add(loss::layered, note.position);
            if (Note displaced = note; toBackground(displaced))
                m_displaced.push_back(plain(displaced));
        }
    }

    void keep(const Note& note)
    {
        if (note.isHold()) {
            std::optional<std::size_t>& last = m_lastHolds[note.lane.index()];
            if (last && m_notes[*last].end() >= note.position &&
                !(m_old.notes.contains(note) && m_old.notes.contains(m_notes[*last])))
                shorten(m_notes[*last], note.position);
            last = m_fitted;
        }
        m_notes[m_fitted++] = note;
    }

    void shorten(Note& hold, Position next)
    {
        m_losses.add(loss::overlappingHolds, hold.position);
        setEnd(hold, next - std::min(gapBetweenHolds, (next - hold.position).scaled(1, 2)));
    }

    const Chart& m_chart;
    const Measures& m_measures;
    const LaneMap& m_lanes;
    const BranchTree& m_tree;
    const Chart& m_old;
    Tally& m_losses;
    Position m_end;
    std::int64_t m_mostSlots = mostExactSlots;
    std::int64_t m_longestSpan = countsPerMeasure;
    double m_holdStyle = 0;
    std::vector<Note> m_notes;
    std::size_t m_fitted = 0; ///< How many of them `fitChords` has done with.
    std::vector<Note> m_displaced;
    std::vector<Note> m_tails;
    std::vector<std::optional<std::size_t>> m_lastHolds; ///< For each lane, an index into the fitted notes.
};

} // namespace

int damageId(const Note& mine)
{
    return std::clamp(static_cast<int>(std::lround(mine.damage() * 2)), 1, channelCount - 1);
}

void fitToBms(Chart& chart, const LaneMap& lanes, const Source& source, const Reading& old, Tally& losses)
{
    Fitter fitter(chart, lanes, source, old, losses);
    NoteList notes = fitter.notes();
    Timing timing = fitter.timing();
    chart.notes = std::move(notes);
    chart.timing = std::move(timing);
}

} // namespace cw::bms
