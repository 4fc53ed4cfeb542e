#pragma once

#include "core/edit/draft.h"

// What every operation shares: putting notes and events into a chart without hiding or losing any.

namespace cw {

/// What happens where something arrives on a taken spot.
enum class Landing : std::uint8_t {
    /// A key note sends the notes under it to the background, a background note finds a free column, and an
    /// event replaces those of its kind.
    Displace,
    /// For a step that may be one of many: key notes and events are layered, and background notes step aside.
    PassOver,
};

/// The note as a tap in a background column.
[[nodiscard]] Note asBackground(Note note, int column = 0);
/// Appends, as background notes, all that `note` adds to the music: its own sound and its tail's.
void appendSoundsOf(const Note& note, std::vector<Note>& sounds);
void appendTailSoundOf(const Note& note, std::vector<Note>& sounds);

/// Whether two notes cannot both be played: they meet in one lane. Invisible notes meet only each other.
[[nodiscard]] bool collide(const Note& left, const Note& right);
/// Takes the key notes that meet one of `notes` out of `arrivals`, and returns them.
[[nodiscard]] std::vector<Note> extractBlocked(std::vector<Note>& arrivals, const NoteList& notes);
/// Sorts `notes`, takes out the key notes that meet an earlier one, and returns them.
[[nodiscard]] std::vector<Note> extractOverlapping(std::vector<Note>& notes);

/// Adds notes, each background note in the free column nearest to its own.
void addNotes(NoteList& notes, std::vector<Note> added);
/// The same, and returns them as placed.
[[nodiscard]] NoteList landNotes(NoteList& notes, std::vector<Note> added);

/// Changes the notes of the chart in view, and returns the added ones as placed. The music keeps the sounds
/// of displaced notes, and gains `leftBehind` in the background.
NoteList replaceNotes(Draft& draft, NoteChanges changes, std::vector<Note> leftBehind = {},
                      Landing landing = Landing::Displace);

/// Replaces each selected note with `change(note)`, and selects the results. A tail sound that `change` drops
/// stays in the music.
template <typename Change>
void changeSelectedNotes(Draft& draft, Change change, Landing landing = Landing::Displace)
{
    NoteChanges changes{.removed = draft.selection.notes.toVector()};
    changes.added.reserve(changes.removed.size());
    std::vector<Note> tails;
    for (const Note& note : changes.removed) {
        const Note& changed = changes.added.emplace_back(change(note));
        if (note.tailSound != noSound && changed.tailSound == noSound)
            appendTailSoundOf(note, tails);
    }
    draft.selection.notes = replaceNotes(draft, std::move(changes), std::move(tails), landing);
}

/// `events` without `removed`. Both are sorted.
[[nodiscard]] std::vector<Event> eventsWithout(const std::vector<Event>& events,
                                               const std::vector<Event>& removed);
/// `removed` is sorted. Returns `added`, sorted.
std::vector<Event> replaceEvents(Chart& chart, const std::vector<Event>& removed, std::vector<Event> added,
                                 Landing landing = Landing::Displace);

} // namespace cw
