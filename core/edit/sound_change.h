#pragma once

#include "core/edit/sound_keys.h"

namespace cw {

/// What a chart's music loses and gains. Both lists are sorted.
struct SoundChange {
    std::vector<Strike> removed;
    std::vector<Strike> added;

    [[nodiscard]] bool empty() const { return removed.empty() && added.empty(); }
    [[nodiscard]] SoundChange inverse() const { return {added, removed}; }
    /// Adds `other` to this change, and drops what then cancels out.
    void combine(const SoundChange& other);
    /// Whether every sound is played as often as before.
    [[nodiscard]] bool onlyMoves() const;
};

/// The change that turns the music of `from` into that of `to`.
[[nodiscard]] SoundChange changeBetween(const std::vector<Strike>& from, const std::vector<Strike>& to);

/// Makes the change to a chart's notes. A key note whose sound moves, or gives way to another, stays in its
/// lane if there is room; new sounds go to the background.
void applySoundChange(const Project& project, NoteList& notes, SoundChange change, SoundKeys& keys);

} // namespace cw
