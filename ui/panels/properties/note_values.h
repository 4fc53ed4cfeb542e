#pragma once

#include "core/edit/draft.h"

#include <QString>

#include <array>

namespace cw {

enum class NoteValue : std::uint8_t { Position, Count, Time, Lane, Length, Sound, Volume, Damage, HoldStyle };
inline constexpr std::size_t noteValueCount = 9;

/// What some notes have in common, as text. A value is absent if none of them has such a thing, and empty if
/// they differ in it. The place is that of the earliest.
struct NoteValues {
    std::size_t notes = 0;
    std::array<std::optional<QString>, noteValueCount> texts;
};

[[nodiscard]] NoteValues noteValuesOf(const Draft& state);

/// Gives the selected notes a value, as typed. A position moves them all, as far as takes the earliest there.
/// Throws an `Error` that says what the value should look like.
void setNoteValue(Draft& draft, NoteValue value, const QString& typed);

} // namespace cw
