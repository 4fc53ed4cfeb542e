#include "core/edit/kind_editing.h"

#include "core/edit/landing.h"
#include "core/edit/note_editing.h"
#include "core/edit/sound_pool.h"

#include <algorithm>

namespace cw {

namespace {

/// The length that a tap can grow to without meeting the next note of its lane.
Position roomAfter(const NoteList& notes, const Note& tap, Position wanted)
{
    Note hold = tap;
    hold.length = wanted;
    for (const Note& other : notes.startingIn({tap.position, hold.end() + Position(1)})) {
        if (other.position != tap.position && collide(hold, other))
            return (other.position - tap.position).scaled(1, 2);
    }
    return wanted;
}

/// For changes that leave every note in its place, and so displace nothing.
template <typename Change>
std::size_t changeInPlace(Draft& draft, Scope scope, Change change)
{
    const auto changesOf = [&](const NoteList& list) {
        NoteChanges changes;
        for (const Note& note : list) {
            if (const Note changed = change(note); changed != note) {
                changes.removed.push_back(note);
                changes.added.push_back(changed);
            }
        }
        return changes;
    };
    NoteChanges selected = changesOf(draft.selection.notes);
    NoteChanges changes = scope == Scope::Chart ? changesOf(draft.chart().notes) : selected;
    const std::size_t count = changes.added.size();
    draft.chart().notes = draft.chart().notes.changed(std::move(changes));
    draft.selection.notes = draft.selection.notes.changed(std::move(selected));
    return count;
}

Note withKind(const Note& note, NoteKind kind)
{
    Note changed = asBackground(note);
    changed.lane = note.lane;
    changed.kind = kind;
    if (kind == NoteKind::Mine || note.kind == NoteKind::Mine)
        changed.sound = noSound;
    if (kind == NoteKind::Mine)
        changed.setDamage(defaultMineDamage);
    return changed;
}

} // namespace

void makeHolds(Draft& draft, Position length)
{
    const NoteList notes = draft.chart().notes;
    changeInPlace(draft, Scope::Selection, [&](Note note) {
        if (note.isPlayable() && !note.isHold() && length > Position())
            note.length = roomAfter(notes, note, length);
        return note;
    });
}

void makeTaps(Draft& draft)
{
    changeSelectedNotes(
        draft, [](const Note& note) { return resizedNote(note, HoldEnd::Tail, -note.length); },
        Landing::PassOver);
}

void setSelectionKind(Draft& draft, NoteKind kind)
{
    NoteChanges changes;
    std::vector<Note> sounds;
    for (const Note& note : draft.selection.notes) {
        if (note.lane.isBackground() || note.kind == kind)
            continue;
        changes.removed.push_back(note);
        changes.added.push_back(withKind(note, kind));
        appendSoundsOf(note, sounds);
    }
    if (changes.empty())
        return;
    const NoteList unchanged = draft.selection.notes.changed({.removed = changes.removed});
    if (kind == NoteKind::Normal) {
        SoundPool pool(draft.project, draft.chart().notes);
        std::vector<Note*> wanting;
        for (Note& note : changes.added) {
            if (const auto source = pool.takeSame(note))
                note = withSoundOf(note, *source);
            else
                wanting.push_back(&note);
        }
        for (Note* note : wanting)
            *note = withSoundOf(*note, pool.takeAny(note->position).value_or(*note));
        changes.removed = pool.taken(std::move(changes.removed));
    }
    const NoteList before = draft.chart().notes;
    const NoteList placed = replaceNotes(draft, std::move(changes), std::move(sounds));
    draft.selection.notes =
        unchanged.changed({before.changesTo(draft.chart().notes).removed, placed.toVector()});
}

void setSelectionSound(Draft& draft, SoundId sound)
{
    changeInPlace(draft, Scope::Selection, [&](Note note) {
        note.sound = note.kind == NoteKind::Mine ? note.sound : sound;
        return note;
    });
}

std::size_t reassignSound(Draft& draft, SoundId from, SoundId to, Scope scope)
{
    return changeInPlace(draft, scope, [&](Note note) {
        if (note.sound == from && note.kind != NoteKind::Mine)
            note.sound = to;
        if (note.tailSound == from && from != noSound)
            note.tailSound = to;
        return note;
    });
}

} // namespace cw
