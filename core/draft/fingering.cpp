#include "core/draft/fingering.h"

#include "core/draft/patterns.h"
#include "core/model/grid.h"

#include <algorithm>

namespace cw {

namespace {

/// A sound this long becomes a hold, which may be cut to the second length to make room.
constexpr double longSoundSeconds = 0.6;
constexpr double briefestHoldSeconds = 0.3;
constexpr double longestHoldSeconds = 4;
/// Another sound on the same key within this time feels like a repeat that the music does not have.
constexpr double falseRepeatSeconds = 0.3;

double wantedHoldSeconds(const Candidate& candidate)
{
    const double seconds = candidate.sustainSeconds.value_or(0);
    return seconds >= longSoundSeconds ? std::min(seconds, longestHoldSeconds) : 0;
}

/// Fingers each note together with its echoes, so that a repeated measure gets the same pattern.
class Fingering {
public:
    Fingering(const Candidates& picked, const Chart& chart)
        : m_picked(picked),
          m_timing(chart.timing),
          m_hands(*chart.layout),
          m_workload(m_hands),
          m_lastOnKey(m_hands.keys().size())
    {
        for (const Note& note : chart.notes) {
            if (note.lane.isKey() && note.kind != NoteKind::Invisible &&
                note.lane.index() < chart.layout->laneCount())
                m_hands.press(note.lane.index(), m_timing.seconds(note.position),
                              m_timing.seconds(note.end()));
        }
        for (const Candidate& candidate : picked)
            m_notes.push_back(candidate.note);
    }

    std::vector<Note> run(Position end, std::uint32_t seed, Progress& progress)
    {
        const std::vector<Echoes> echoes = echoesOf(m_picked, m_timing);
        PatternMaker patterns(static_cast<int>(m_hands.keys().size()), seed);
        for (const auto measure :
             runsOf(echoes, [&](const Echoes& group) { return m_picked[group.front()].measure; })) {
            progress.report(0.95);
            const std::vector<int> wishes =
                patterns.keysFor(std::span(m_picked).subspan(measure.front().front(), measure.size()),
                                 static_cast<double>(measure.front().size()), m_workload);
            m_lastOfPart.clear();
            auto wish = wishes.begin();
            for (const auto row :
                 runsOf(measure, [&](const Echoes& group) { return m_picked[group.front()].seconds; })) {
                placeRow(row, {wish, row.size()});
                wish += std::ssize(row);
            }
        }
        for (const Echoes& group : echoes)
            hold(group, end);
        return std::move(m_notes);
    }

private:
    struct Played {
        int key = 0;
        int wish = 0;
    };

    [[nodiscard]] bool fits(std::span<const std::size_t> group, int lane) const
    {
        return std::ranges::all_of(
            group, [&](std::size_t index) { return m_hands.canPress(lane, m_picked[index].seconds); });
    }

    void put(std::span<const std::size_t> group, int lane)
    {
        for (const std::size_t index : group) {
            m_hands.press(lane, m_picked[index].seconds, m_picked[index].seconds);
            m_notes[index].lane = Lane::key(lane);
        }
    }

    [[nodiscard]] double costOf(const Candidate& candidate, int key, int wish) const
    {
        double cost =
            std::abs(key - wish) + 0.7 * m_workload.handExcess(key) + 0.1 * m_workload.keyExcess(key);
        if (const Candidate* last = m_lastOnKey[key]) {
            const double since = candidate.seconds - last->seconds;
            if (since < wantedHoldSeconds(*last) + fastestRepeatSeconds)
                cost += 4;
            else if (since < falseRepeatSeconds && last->timbre != candidate.timbre)
                cost += 1.5;
        }
        if (const auto last = m_lastOfPart.find(candidate.part); last != m_lastOfPart.end()) {
            const int direction = wish - last->second.wish;
            if (direction != 0 && direction * (key - last->second.key) <= 0)
                cost += 2.5;
        }
        return cost;
    }

    bool placeOnKey(std::span<const std::size_t> group, int wish)
    {
        const Candidate& candidate = m_picked[group.front()];
        std::vector<std::pair<double, int>> choices;
        choices.reserve(m_lastOnKey.size());
        for (int key = 0; key < std::ssize(m_lastOnKey); ++key)
            choices.emplace_back(costOf(candidate, key, wish), key);
        std::ranges::sort(choices);
        for (const auto& [cost, key] : choices) {
            if (!fits(group, m_hands.keys()[key]))
                continue;
            put(group, m_hands.keys()[key]);
            m_workload.add(key, static_cast<double>(group.size()));
            m_lastOnKey[key] = &candidate;
            m_lastOfPart[candidate.part] = {key, wish};
            return true;
        }
        return false;
    }

    bool placeAsAccent(const Echoes& group)
    {
        const std::vector<int>& lanes = m_hands.accents();
        for (std::size_t tried = 0; tried < lanes.size(); ++tried) {
            if (const int lane = lanes[m_accentTurn++ % lanes.size()]; fits(group, lane)) {
                put(group, lane);
                return true;
            }
        }
        return false;
    }

    void placeRow(std::span<const Echoes> row, std::span<const int> wishes)
    {
        // An accent takes a whole hand, so the other must manage the rest of the chord.
        auto accent =
            std::ranges::find_if(row, [&](const Echoes& group) { return m_picked[group.front()].isAccent; });
        if (accent != row.end() && (row.size() > Hands::fingers || !placeAsAccent(*accent)))
            accent = row.end();
        auto wish = wishes.begin();
        for (auto group = row.begin(); group != row.end(); ++group, ++wish) {
            if (group == accent || placeOnKey(*group, *wish))
                continue;
            // What lies across the bar line differs from one echo to the next.
            for (const std::size_t& index : *group)
                placeOnKey({&index, 1}, *wish);
        }
    }

    void hold(const Echoes& group, Position end)
    {
        const Candidate& first = m_picked[group.front()];
        // A sound that ends just short of a line is held up to it.
        double seconds = wantedHoldSeconds(first) + chordSeconds;
        for (const std::size_t index : group) {
            const double start = m_picked[index].seconds;
            if (seconds < briefestHoldSeconds || m_notes[index].lane.isBackground())
                return;
            const double wanted = std::min(start + seconds, m_timing.seconds(end));
            seconds = m_hands.canHoldUntil(m_notes[index].lane.index(), start, wanted) - start;
        }
        for (const std::size_t index : group) {
            Note& note = m_notes[index];
            const double start = m_picked[index].seconds;
            const double counts = m_timing.tempoMap().countsAt(start + seconds) + 0.01;
            const Position tail = Grid{8}.atOrBefore(m_timing.measures(), Position::floorOf(counts));
            const double until = m_timing.seconds(tail);
            if (until - start < briefestHoldSeconds ||
                m_hands.canHoldUntil(note.lane.index(), start, until) < until)
                continue;
            note.length = tail - note.position;
            m_hands.press(note.lane.index(), start, until);
        }
    }

    const Candidates& m_picked;
    const Timing& m_timing;
    Hands m_hands;
    Workload m_workload;
    std::vector<Note> m_notes;
    std::vector<const Candidate*> m_lastOnKey;
    std::map<std::size_t, Played> m_lastOfPart; ///< Within the measure.
    std::size_t m_accentTurn = 0;
};

} // namespace

std::vector<Note> fingerCandidates(const Candidates& picked, const Chart& chart, Position end,
                                   std::uint32_t seed, Progress& progress)
{
    return Fingering(picked, chart).run(end, seed, progress);
}

} // namespace cw
