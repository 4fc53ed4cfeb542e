#include "core/edit/note_editing.h"

#include "core/edit/landing.h"
#include "core/edit/sound_pool.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

int columnOf(const Chart& chart, Lane lane)
{
    return lane.isKey() ? lane.index() : chart.layout->laneCount() + lane.index();
}

Note withLength(Note note, Position length)
{
    if (length == note.length)
        return note;
    note.length = length;
    note.tailSound = noSound; // It belongs to the music at the old end.
    if (!note.isHold())
        note.detail = 0;
    return note;
}

std::vector<Note> notesInTheWay(const Chart& chart, const Note& note)
{
    const Note head{.position = note.position, .lane = note.lane, .kind = note.kind};
    std::vector<Note> notes = chart.notes.overlapping({note.position, note.position + Position(1)});
    std::erase_if(notes, [&](const Note& other) { return !collide(head, other); });
    return notes;
}

/// Makes holds of the notes that are layered on one spot.
Note stretchInto(Draft& draft, const std::vector<Note>& stack, Position length)
{
    NoteChanges changes{.removed = stack};
    std::vector<Note> tails;
    for (const Note& note : stack) {
        changes.added.push_back(withLength(note, length));
        if (note.length != length)
            appendTailSoundOf(note, tails);
    }
    return replaceNotes(draft, std::move(changes), std::move(tails)).front();
}

enum class Originals : std::uint8_t { Remove, Keep };

void carrySelection(Draft& draft, Move move, Originals originals, Landing landing)
{
    Chart& chart = draft.chart();
    Selection& selection = draft.selection;
    move = clampedMove(chart, selection, move);
    if (move == Move())
        return;

    NoteChanges changes;
    std::vector<Note> tails;
    changes.added.reserve(selection.notes.size());
    for (const Note& note : selection.notes) {
        const Note& moved = changes.added.emplace_back(movedNote(chart, note, move));
        if (note.tailSound != moved.tailSound)
            appendTailSoundOf(note, tails);
    }
    for (Note& tail : tails)
        tail.position = tail.position + move.time;
    if (originals == Originals::Remove && selection.notes.size() == chart.notes.size())
        chart.notes = {};
    else if (originals == Originals::Remove)
        changes.removed = selection.notes.toVector();
    selection.notes = replaceNotes(draft, std::move(changes), std::move(tails), landing);

    if (move.time.isZero())
        return;
    std::vector<Event> events = selection.events;
    for (Event& event : events)
        event.position = event.position + move.time;
    if (originals == Originals::Keep)
        selection.events.clear();
    selection.events = replaceEvents(chart, selection.events, std::move(events), landing);
}

} // namespace

bool isKeySounded(const Project& project, const Chart& chart)
{
    const std::string* music = project.findField(chart, Field::Music);
    return !music || music->empty();
}

std::optional<Note> backgroundNoteToTake(const Chart& chart, Position position, SoundId preferred)
{
    std::optional<Note> leftmost;
    for (const Note& note : chart.notes.startingAt(position)) {
        if (note.lane.isKey() || !note.sounds())
            continue;
        if (note.sound == preferred)
            return note;
        if (!leftmost)
            leftmost = note;
    }
    return leftmost;
}

Note placeNote(Draft& draft, Note note, Placing placing)
{
    const Chart& chart = draft.chart();
    note.branch = draft.branch;
    note.position = std::max(note.position, Position());
    if (note.lane.isBackground()) {
        return note.kind == NoteKind::Normal
                   ? landNotes(draft.chart().notes, {asBackground(note, note.lane.index())}).front()
                   : note;
    }
    if (note.kind != NoteKind::Normal || note.length < Position())
        note.length = {};
    if (note.kind == NoteKind::Mine && note.detail == 0)
        note.setDamage(defaultMineDamage);

    if (const std::vector<Note> taken = notesInTheWay(chart, note); !taken.empty()) {
        const bool grows = note.isHold() && std::ranges::all_of(taken, [&](const Note& other) {
                               return other.position == note.position && other.isPlayable();
                           });
        return grows ? stretchInto(draft, taken, note.length) : taken.front();
    }

    NoteChanges changes;
    if (placing == Placing::TakeBackgroundSound && note.isPlayable()) {
        if (const auto sound = backgroundNoteToTake(chart, note.position, note.sound)) {
            note = withSoundOf(note, *sound);
            changes.removed = {*sound};
        }
    }
    changes.added = {note};
    return replaceNotes(draft, std::move(changes)).front();
}

void eraseItems(Draft& draft, const Selection& items, Erasing erasing)
{
    std::vector<Note> sounds;
    for (const Note& note : items.notes) {
        if (erasing == Erasing::KeepSound && note.lane.isKey() && draft.chart().notes.contains(note))
            appendSoundsOf(note, sounds);
    }
    Selection remaining{.events = eventsWithout(draft.selection.events, items.events)};
    if (&items != &draft.selection)
        remaining.notes = draft.selection.notes.changed({.removed = items.notes.toVector()});
    replaceNotes(draft, {.removed = items.notes.toVector()}, std::move(sounds));
    replaceEvents(draft.chart(), items.events, {});
    draft.selection = std::move(remaining); // Last, because `items` may be the selection itself.
}

Move clampedMove(const Chart& chart, const Selection& items, Move move)
{
    if (items.empty())
        return {};
    if (!items.events.empty())
        move.time = std::max(move.time, -items.events.front().position);
    if (items.notes.empty())
        return {move.time, 0};
    move.time = std::max(move.time, -items.notes.front().position);
    if (move.columns == 0)
        return move;

    const int lastKey = chart.layout->laneCount() - 1;
    for (const Note& note : items.notes) {
        const int column = columnOf(chart, note.lane);
        const int last = note.kind == NoteKind::Normal ? lastKey + limits::backgroundColumns : lastKey;
        move.columns = std::clamp(move.columns, -column, std::max(0, last - column));
    }
    return move;
}

Note movedNote(const Chart& chart, Note note, Move move)
{
    note.position = note.position + move.time;
    if (move.columns == 0)
        return note;
    const int column = columnOf(chart, note.lane) + move.columns;
    if (column >= chart.layout->laneCount())
        return asBackground(note, column - chart.layout->laneCount());
    note.lane = Lane::key(column);
    return note;
}

void moveSelection(Draft& draft, Move move)
{
    carrySelection(draft, move, Originals::Remove, Landing::Displace);
}

void duplicateSelection(Draft& draft, Move move)
{
    carrySelection(draft, move, Originals::Keep, Landing::Displace);
}

void nudgeSelection(Draft& draft, Move move)
{
    carrySelection(draft, move, Originals::Remove, Landing::PassOver);
}

Note resizedNote(Note note, HoldEnd end, Position change)
{
    if (!note.isPlayable())
        return note;
    if (end == HoldEnd::Tail)
        return withLength(note, std::max(Position(), note.length + change));
    const Position tail = note.end();
    note.position = std::clamp(note.position + change, Position(), tail);
    if (note.position == tail)
        return withLength(note, {});
    note.length = tail - note.position;
    return note;
}

void resizeSelection(Draft& draft, HoldEnd end, Position change)
{
    changeSelectedNotes(draft, [&](const Note& note) { return resizedNote(note, end, change); });
}

void setEvent(Draft& draft, Event event)
{
    if (!std::isfinite(event.value))
        throw Error("invalid-event",
                    say("The value is not a finite number. Type a number such as 150 or 0.5."));
    event.branch = draft.branch;
    event.position = std::max(event.position, Position());
    replaceEvents(draft.chart(), {}, {event});
}

} // namespace cw
