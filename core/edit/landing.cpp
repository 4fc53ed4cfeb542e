#include "core/edit/landing.h"

#include "core/edit/note_editing.h"
#include "core/edit/note_walk.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"

#include <algorithm>

namespace cw {

namespace {

/// Key notes can meet only if they are on one track.
std::size_t trackOf(const Note& note)
{
    return 2 * note.lane.index() + (note.kind == NoteKind::Invisible ? 1 : 0);
}

/// Says whether key notes, asked about in order of position, meet any of those that it was given in order.
class Obstacles {
public:
    void add(const Note& note)
    {
        if (!note.lane.isKey())
            return;
        if (trackOf(note) >= m_tracks.size())
            m_tracks.resize(trackOf(note) + 1);
        m_tracks[trackOf(note)].spans.push_back({note.position, note.end()});
    }

    bool meet(const Note& note)
    {
        if (!note.lane.isKey() || trackOf(note) >= m_tracks.size())
            return false;
        auto& [spans, next] = m_tracks[trackOf(note)];
        while (next < spans.size() && spans[next].end < note.position)
            ++next;
        return next < spans.size() && spans[next].begin <= note.end();
    }

private:
    struct Track {
        std::vector<Range> spans; ///< Their ends are included.
        std::size_t next = 0;
    };
    std::vector<Track> m_tracks;
};

/// Visits, in order, the notes that share some time with the key notes among the sorted `arrivals`.
template <typename Visit>
void visitNeighbours(const NoteList& notes, const std::vector<Note>& arrivals, Visit visit)
{
    const auto first = std::ranges::find_if(arrivals, [](const Note& note) { return note.lane.isKey(); });
    if (first == arrivals.end() || notes.empty())
        return;
    Position last = arrivals.back().position;
    for (const Note& note : arrivals) {
        if (note.isHold())
            last = std::max(last, note.end());
    }
    std::ranges::for_each(notes.heldAcross(first->position), visit);
    for (const Note& note : notes.startingIn({first->position, last + Position(1)}))
        visit(note);
}

std::vector<Note> keyNotesUnder(const NoteList& notes, const std::vector<Note>& arrivals)
{
    std::vector<Note> under;
    if (notes.empty())
        return under;
    Obstacles obstacles;
    for (const Note& note : arrivals)
        obstacles.add(note);
    visitNeighbours(notes, arrivals, [&](const Note& note) {
        if (obstacles.meet(note))
            under.push_back(note);
    });
    return under;
}

bool isBeforeInColumns(const Note& left, const Note& right)
{
    return std::tie(left.position, left.lane) < std::tie(right.position, right.lane);
}

std::vector<Note> backgroundNotesUnder(const NoteList& notes, const std::vector<Note>& arrivals)
{
    std::vector<Note> under;
    if (arrivals.empty())
        return under;
    for (const Note& note :
         notes.startingIn({arrivals.front().position, arrivals.back().position + Position(1)})) {
        if (note.lane.isBackground() && std::ranges::binary_search(arrivals, note, isBeforeInColumns))
            under.push_back(note);
    }
    return under;
}

/// The background columns of one position.
class Columns {
public:
    void clear()
    {
        ++m_round;
        m_takenFromLeft = 0;
    }
    [[nodiscard]] bool isFree(int column) const
    {
        return column >= 0 && column < limits::backgroundColumns &&
               (column >= std::ssize(m_takenIn) || m_takenIn[column] != m_round);
    }
    void take(int column)
    {
        if (column >= std::ssize(m_takenIn))
            m_takenIn.resize(column + 1);
        m_takenIn[column] = m_round;
    }
    int takeNearest(int wanted)
    {
        while (m_takenFromLeft < limits::backgroundColumns && !isFree(m_takenFromLeft))
            ++m_takenFromLeft;
        for (int distance = std::max(0, m_takenFromLeft - wanted); distance < limits::backgroundColumns;
             ++distance) {
            for (const int column : {wanted - distance, wanted + distance}) {
                if (isFree(column)) {
                    take(column);
                    return column;
                }
            }
        }
        return wanted;
    }

private:
    std::vector<std::size_t> m_takenIn; ///< For each column, the last round in which it was taken.
    std::size_t m_round = 1;
    int m_takenFromLeft = 0; ///< Columns that need no search.
};

/// Sorts `added`, and gives its background notes columns of their own.
void spreadOverColumns(const NoteList& notes, std::vector<Note>& added)
{
    sortByPosition(added);
    const auto shareSpot = [](const Note& left, const Note& right) {
        return left.lane == right.lane && left.position == right.position;
    };
    if (notes.empty() && std::ranges::adjacent_find(added, shareSpot) == added.end())
        return;
    Columns columns;
    NoteWalk present(notes);
    std::vector<Note*> crowded;
    for (auto first = added.begin(), last = first; first != added.end(); first = last) {
        last = std::find_if(first, added.end(),
                            [&](const Note& note) { return note.position != first->position; });
        if (!std::prev(last)->lane.isBackground())
            continue;
        columns.clear();
        for (const Note& note : present.at(first->position)) {
            if (note.lane.isBackground())
                columns.take(note.lane.index());
        }
        crowded.clear();
        for (Note& note : std::span(first, last)) {
            if (note.lane.isBackground() && columns.isFree(note.lane.index()))
                columns.take(note.lane.index());
            else if (note.lane.isBackground())
                crowded.push_back(&note);
        }
        for (Note* note : crowded)
            note->lane = Lane::background(columns.takeNearest(note->lane.index()));
        if (!crowded.empty())
            std::sort(first, last);
    }
}

template <typename Predicate>
std::vector<Note> extractIf(std::vector<Note>& notes, Predicate isTaken)
{
    std::vector<Note> taken;
    auto kept = notes.begin();
    for (const Note& note : notes) {
        if (isTaken(note))
            taken.push_back(note);
        else
            *kept++ = note;
    }
    notes.erase(kept, notes.end());
    return taken;
}

} // namespace

Note asBackground(Note note, int column)
{
    return {.position = note.position,
            .lane = Lane::background(column),
            .branch = note.branch,
            .sound = note.sound,
            .volume = note.volume};
}

void appendSoundsOf(const Note& note, std::vector<Note>& sounds)
{
    if (note.sounds())
        sounds.push_back(asBackground(note));
    appendTailSoundOf(note, sounds);
}

void appendTailSoundOf(const Note& note, std::vector<Note>& sounds)
{
    if (!note.isHold() || note.tailSound == noSound)
        return;
    Note& tail = sounds.emplace_back(asBackground(note));
    tail.position = note.end();
    tail.sound = note.tailSound;
}

bool collide(const Note& left, const Note& right)
{
    return left.lane == right.lane && trackOf(left) == trackOf(right) && left.position <= right.end() &&
           right.position <= left.end();
}

std::vector<Note> extractBlocked(std::vector<Note>& arrivals, const NoteList& notes)
{
    if (notes.empty())
        return {};
    sortByPosition(arrivals);
    Obstacles obstacles;
    visitNeighbours(notes, arrivals, [&](const Note& note) { obstacles.add(note); });
    return extractIf(arrivals, [&](const Note& note) { return obstacles.meet(note); });
}

std::vector<Note> extractOverlapping(std::vector<Note>& notes)
{
    sortByPosition(notes);
    std::vector<std::optional<Position>> busyUntil;
    return extractIf(notes, [&](const Note& note) {
        if (!note.lane.isKey())
            return false;
        busyUntil.resize(std::max(busyUntil.size(), trackOf(note) + 1));
        std::optional<Position>& end = busyUntil[trackOf(note)];
        if (end && note.position <= *end)
            return true;
        end = note.end();
        return false;
    });
}

void addNotes(NoteList& notes, std::vector<Note> added)
{
    spreadOverColumns(notes, added);
    notes = notes.changed({.added = std::move(added)});
}

NoteList landNotes(NoteList& notes, std::vector<Note> added)
{
    spreadOverColumns(notes, added);
    if (notes.empty())
        return notes = NoteList(std::move(added));
    NoteList placed(added);
    notes = notes.changed({.added = std::move(added)});
    return placed;
}

NoteList replaceNotes(Draft& draft, NoteChanges changes, std::vector<Note> leftBehind, Landing landing)
{
    NoteList& notes = draft.chart().notes;
    notes = notes.changed({.removed = std::move(changes.removed)});
    std::vector<Note>& added = changes.added;
    sortByPosition(added);

    std::vector<Note> under;
    if (landing == Landing::Displace) {
        under = keyNotesUnder(notes, added);
        for (const Note& note : under)
            appendSoundsOf(note, leftBehind);
    }
    if (!isKeySounded(draft.project, draft.chart()))
        leftBehind.clear();
    if (landing == Landing::PassOver) {
        under = backgroundNotesUnder(notes, added);
        leftBehind.insert(leftBehind.end(), under.begin(), under.end());
    }
    notes = notes.changed({.removed = std::move(under)});

    NoteList placed = landNotes(notes, std::move(added));
    addNotes(notes, std::move(leftBehind));
    return placed;
}

std::vector<Event> eventsWithout(const std::vector<Event>& events, const std::vector<Event>& removed)
{
    std::vector<Event> kept;
    std::vector<Event> pending; // The removed events of the present position and kind.
    auto next = removed.begin();
    for (const Event& event : events) {
        if (!pending.empty() && pending.back() < event)
            pending.clear();
        for (; next != removed.end() && !(event < *next); ++next) {
            if (!(*next < event))
                pending.push_back(*next);
        }
        if (const auto match = std::ranges::find(pending, event); match != pending.end())
            pending.erase(match);
        else
            kept.push_back(event);
    }
    return kept;
}

std::vector<Event> replaceEvents(Chart& chart, const std::vector<Event>& removed, std::vector<Event> added,
                                 Landing landing)
{
    if (removed.empty() && added.empty())
        return added;
    std::stable_sort(added.begin(), added.end());
    std::vector<Event> kept = eventsWithout(chart.timing.events(), removed);
    if (landing == Landing::Displace) {
        std::erase_if(
            kept, [&](const Event& event) { return std::binary_search(added.begin(), added.end(), event); });
    }
    std::vector<Event> events(kept.size() + added.size());
    std::merge(kept.begin(), kept.end(), added.begin(), added.end(), events.begin());
    chart.timing = chart.timing.withEvents(std::move(events));
    return added;
}

} // namespace cw
