#pragma once

#include "core/edit/draft.h"

#include <span>

// The edits that the mouse makes. In a key-sounded chart they keep the music as it is, unless told otherwise.

namespace cw {

/// In percent of the gauge, for a mine that is given none.
inline constexpr double defaultMineDamage = 10;

/// Whether the song is made of its notes' sounds, rather than of one music file.
[[nodiscard]] bool isKeySounded(const Project& project, const Chart& chart);

/// The background note that a key note placed at `position` would take: one with the `preferred` sound if
/// there is one, else the leftmost.
[[nodiscard]] std::optional<Note> backgroundNoteToTake(const Chart& chart, Position position,
                                                       SoundId preferred);

enum class Placing : std::uint8_t {
    TakeBackgroundSound, ///< A normal key note takes a background sound at its position, if there is one.
    KeepOwnSound,
};

/// Adds a note in the draft's branch, and returns it as placed. A tap on a taken spot changes nothing; a hold
/// drawn out of a tap becomes one hold with the tap's sound. A background note goes to the nearest free
/// column.
Note placeNote(Draft& draft, Note note, Placing placing = Placing::TakeBackgroundSound);

enum class Erasing : std::uint8_t {
    KeepSound, ///< In a key-sounded chart, a key note's sound returns to the background.
    RemoveSound,
};

void eraseItems(Draft& draft, const Selection& items, Erasing erasing);

/// How far a drag or an arrow key takes the selection.
struct Move {
    Position time;
    /// Counted over the layout's lanes and then the background columns. Events stay in their own.
    int columns = 0;

    bool operator==(const Move&) const = default;
};

/// `move`, shortened so that nothing leaves the chart: it stops at measure 0 and at the first lane, and mines
/// and invisible notes stay out of the background.
[[nodiscard]] Move clampedMove(const Chart& chart, const Selection& items, Move move);
/// Where a clamped move takes a note. A hold becomes a tap in the background.
[[nodiscard]] Note movedNote(const Chart& chart, Note note, Move move);

/// These clamp the move, and select the result. No sound is lost where notes land on others.
void moveSelection(Draft& draft, Move move);
void duplicateSelection(Draft& draft, Move move);
/// A move by an arrow key. It passes over other notes and leaves them as they are.
void nudgeSelection(Draft& draft, Move move);

enum class HoldEnd : std::uint8_t { Head, Tail };

/// A key note with one end moved by `change`. The length never goes below zero, which makes a tap.
[[nodiscard]] Note resizedNote(Note note, HoldEnd end, Position change);
void resizeSelection(Draft& draft, HoldEnd end, Position change);

/// Adds an event in the draft's branch, in place of any of its kind at its position.
void setEvent(Draft& draft, Event event);

} // namespace cw
