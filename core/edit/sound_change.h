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
    /// Whether both take away and add the same, in whatever lanes.
    [[nodiscard]] bool soundsLike(const SoundChange& other) const;
    /// Whether every sound is played as often as before.
    [[nodiscard]] bool onlyMoves() const;
};

/// The change that turns the music of `from` into that of `to`.
[[nodiscard]] SoundChange changeBetween(const std::vector<Strike>& from, const std::vector<Strike>& to);

/// A change with its sounds paired off, which any threads may then make to any number of charts.
class SoundChangePlan {
public:
    /// A sound that leaves the music, and what takes its place.
    struct Replacement {
        Strike from;
        std::optional<Strike> to;
    };

    explicit SoundChangePlan(SoundChange change);

    /// A key note whose sound moves, or gives way to another, stays in its lane if there is room; new sounds
    /// go to the background. `keys` must know the change's own.
    void applyTo(const Project& project, NoteList& notes, SoundKeys& keys) const;

private:
    std::vector<Strike> m_removed;
    std::vector<Replacement> m_replacements;
    std::vector<Strike> m_fresh; ///< The sounds that replace none.
};

} // namespace cw
