#pragma once

#include "core/edit/draft.h"

#include <functional>
#include <set>

namespace cw {

enum class NoteType : std::uint8_t { Tap, Hold, Mine, Invisible, Background };

[[nodiscard]] NoteType typeOf(const Note& note);

/// A note must meet every condition that is given.
struct NoteFilter {
    /// `Lane::background()` stands for every background column.
    std::optional<std::set<Lane>> lanes;
    std::optional<std::set<NoteType>> types;
    /// Any id with the same source matches; `noSound` matches silent notes.
    std::optional<std::set<SoundId>> sounds;
    /// As `noteValue` gives it: 8 for off-beats, 12 for triplets.
    std::optional<std::int64_t> noteValue;
};

/// Those of `notes`, which belong to `chart`, that pass the filter.
[[nodiscard]] NoteList notesMatching(const Project& project, const Chart& chart, const NoteList& notes,
                                     const NoteFilter& filter);

[[nodiscard]] Selection everythingIn(const Chart& chart);
/// The notes and events that start in a range.
[[nodiscard]] Selection everythingIn(const Chart& chart, Range range);
[[nodiscard]] Selection inverseOf(const Chart& chart, const Selection& selection);
/// The last note that starts before `position` and suits. Its cost follows the distance to that note.
[[nodiscard]] std::optional<Note> lastNoteBefore(const NoteList& notes, Position position,
                                                 const std::function<bool(const Note&)>& suits);
/// The sounds that notes start with.
[[nodiscard]] std::set<SoundId> soundsOf(const NoteList& notes);

} // namespace cw
