#pragma once

#include "core/edit/draft.h"

// Copied notes and events are a project of one chart, which holds them at their own positions, with the
// sounds, images and layout that give them meaning in another song.

namespace cw {

[[nodiscard]] Project clipOf(const Project& project, const Chart& chart, const Selection& items);

enum class Pasting : std::uint8_t {
    /// Notes bring their sounds. A sound that the chart already plays at that time is taken over, not
    /// doubled.
    Copy,
    /// The same, and a sound that is new to its place leaves the background where the cut had left it.
    Move,
    /// Key notes take whatever background sound is there, or stay silent. Nothing else is pasted.
    Pattern,
};

/// Pastes a clip `offset` later than it was copied, but not before the song starts, and selects the result.
/// Returns how many sounds the music gained.
std::size_t paste(Draft& draft, const Project& clip, Position offset, Pasting pasting = Pasting::Copy);

} // namespace cw
