#pragma once

#include "core/edit/draft.h"

// Edits that take selected notes to other lanes. None of them changes the music.

namespace cw {

/// The lane of a digit key, from 1: the main lanes from the left, then triggers, scratches and side tracks.
[[nodiscard]] std::optional<Lane> laneOfDigit(const Layout& layout, int digit);

/// Sends the selected notes to a key lane, whose own notes give way. Of notes that would meet there, the
/// first goes and the others stay. In the background each takes the first free column; mines and invisible
/// notes do not go there.
void sendToLane(Draft& draft, Lane lane);
/// Sends only the earliest selected note, and deselects it. Returns it as placed.
std::optional<Note> sendEarliestToLane(Draft& draft, Lane lane);

/// Swaps left and right. A scratch with no twin on the other side stays.
void mirrorSelection(Draft& draft);
/// Gives each main lane's selected notes to another main lane, at random.
void shuffleSelection(Draft& draft, std::uint32_t seed);
/// Moves notes to the right over the main lanes; those that leave at one edge come in at the other.
void shiftSelectionLanes(Draft& draft, int lanes);

/// For each lane of `from`, the lane of the same name in `to`.
[[nodiscard]] std::vector<std::optional<int>> matchingLanes(const Layout& from, const Layout& to);
/// Appends the note in its matching lane. Without one it goes to the background with its tail sound, unless
/// it is a mine or an invisible note.
void appendInMatchingLane(Note note, const std::vector<std::optional<int>>& lanes, std::vector<Note>& notes);

} // namespace cw
