#pragma once

#include "core/edit/draft.h"

// Edits of what selected notes are, and of what they play.

namespace cw {

/// Makes holds of the selected taps in key lanes. One that would run into the next note of its lane ends
/// halfway to it.
void makeHolds(Draft& draft, Position length);
void makeTaps(Draft& draft);

/// A note that becomes a mine or invisible leaves its sound in the background; one that becomes normal takes
/// a background sound, as if it had just been placed.
void setSelectionKind(Draft& draft, NoteKind kind);

/// Gives the selected notes, except mines, a sound.
void setSelectionSound(Draft& draft, SoundId sound);

enum class Scope : std::uint8_t { Selection, Chart };

/// Heads and tails that play `from` play `to`. Returns how many notes changed.
std::size_t reassignSound(Draft& draft, SoundId from, SoundId to, Scope scope);

} // namespace cw
