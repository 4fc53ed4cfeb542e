#include "core/edit/rhythm_editing.h"

#include "core/edit/landing.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

template <typename Map>
void retimeSelectedEvents(Draft& draft, Map map)
{
    std::vector<Event> events = draft.selection.events;
    for (Event& event : events)
        event.position = map(event.position);
    draft.selection.events = replaceEvents(draft.chart(), draft.selection.events, std::move(events));
}

} // namespace

Range extentOf(const Selection& selection)
{
    Range extent{Position::farthest(), selection.notes.reach()};
    if (!selection.notes.empty())
        extent.begin = selection.notes.front().position;
    if (!selection.events.empty()) {
        extent.begin = std::min(extent.begin, selection.events.front().position);
        extent.end = std::max(extent.end, selection.events.back().position);
    }
    return extent;
}

void reverseSelection(Draft& draft)
{
    const Range extent = extentOf(draft.selection);
    const auto reversed = [&](Position position) { return extent.begin + (extent.end - position); };
    changeSelectedNotes(draft, [&](Note note) {
        note.position = reversed(note.end());
        return note;
    });
    retimeSelectedEvents(draft, reversed);
}

void stretchSelection(Draft& draft, int numerator, int denominator)
{
    if (std::min(numerator, denominator) < 1 || std::max(numerator, denominator) > limits::gridDivision) {
        throw Error("invalid-stretch", say("A stretch takes two whole numbers from 1 to %1, such as 3:2.",
                                           limits::gridDivision));
    }
    const Position start = extentOf(draft.selection).begin;
    const auto stretched = [&](Position position) {
        return start + (position - start).scaled(numerator, denominator);
    };
    changeSelectedNotes(draft, [&](Note note) {
        note.position = stretched(note.position);
        if (note.isHold())
            note.length = note.length.scaled(numerator, denominator);
        return note;
    });
    retimeSelectedEvents(draft, stretched);
}

void resnapSelection(Draft& draft, Grid grid)
{
    const Measures measures = draft.chart().timing.measures();
    const auto snapped = [&](Position position) {
        const Position below = grid.atOrBefore(measures, position);
        if (below == position)
            return position;
        const Position above = grid.after(measures, below);
        return position - below < above - position ? below : above;
    };
    NoteChanges changes;
    std::vector<Note> staying;
    for (std::vector<Note>* notes : {&changes.removed, &changes.added, &staying})
        notes->reserve(draft.selection.notes.size());
    Position last = Position::farthest();
    Position line;
    for (const Note& note : draft.selection.notes) {
        if (std::exchange(last, note.position) != note.position)
            line = snapped(note.position);
        Note moved = note;
        moved.position = line;
        if (note.isHold())
            moved.length =
                std::max(snapped(note.end()), grid.after(measures, moved.position)) - moved.position;
        (moved == note ? staying : changes.added).push_back(moved);
        if (moved != note)
            changes.removed.push_back(note);
    }
    // Notes that were on the grid keep their lanes, and latecomers leave their sounds in the background.
    NoteList& others = draft.chart().notes;
    others = others.changed({.removed = std::exchange(changes.removed, {})});
    std::vector<Note> sounds;
    for (const auto& crowded : {extractBlocked(changes.added, others), extractOverlapping(changes.added)}) {
        for (const Note& note : crowded)
            appendSoundsOf(note, sounds);
    }
    const NoteList placed = replaceNotes(draft, std::move(changes), std::move(sounds));
    draft.selection.notes = placed.changed({.added = std::move(staying)});
    retimeSelectedEvents(draft, snapped);
}

} // namespace cw
