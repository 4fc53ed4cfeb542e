#pragma once

#include "core/edit/note_walk.h"
#include "core/edit/sound_keys.h"

namespace cw {

/// Lets many new notes take over sounds that the chart already plays, each sound once, so that the music does
/// not gain them a second time. The project must outlive it with its sound table unchanged.
class SoundPool {
public:
    enum class Among : std::uint8_t { Background, AllLanes };

    SoundPool(const Project& project, NoteList notes) : m_project(project), m_notes(std::move(notes)) {}
    SoundPool(const SoundPool&) = delete;

    /// A note at the same position with the same source: from the same lane, else from the background.
    std::optional<Note> takeSame(const Note& note, Among among = Among::Background);
    /// The leftmost background sound.
    std::optional<Note> takeAny(Position position);
    /// The notes taken so far, after `others`, for the caller to remove from the chart.
    [[nodiscard]] std::vector<Note> taken(std::vector<Note> others = {}) const;

private:
    std::vector<const Note*>& leftAt(Position position);
    template <typename Suits>
    std::optional<Note> take(Position position, Suits suits);

    const Project& m_project;
    NoteList m_notes;
    NoteWalk m_walk{m_notes};
    SoundKeys m_keys;
    std::map<Position, std::vector<const Note*>> m_left;
    std::vector<const Note*> m_taken;
};

/// The note, playing what `source` played.
[[nodiscard]] Note withSoundOf(Note note, const Note& source);

} // namespace cw
