#include "core/edit/sound_pool.h"

#include <algorithm>

namespace cw {

template <typename Suits>
std::optional<Note> SoundPool::take(Position position, Suits suits)
{
    auto left = m_left.find(position);
    if (left == m_left.end()) {
        std::vector<const Note*> sounding;
        for (const Note& note : m_notes.startingAt(position)) {
            if (note.sounds())
                sounding.push_back(&note);
        }
        if (sounding.empty())
            return std::nullopt;
        left = m_left.emplace(position, std::move(sounding)).first;
    }
    const auto found = std::ranges::find_if(left->second, [&](const Note* note) { return suits(*note); });
    if (found == left->second.end())
        return std::nullopt;
    m_taken.push_back(**found);
    left->second.erase(found);
    return m_taken.back();
}

std::optional<Note> SoundPool::takeSame(const Note& note, Among among)
{
    const SoundKey key = m_keys.of(m_project, note.sound);
    const auto takeFrom = [&](auto isInLane) {
        return take(note.position, [&](const Note& other) {
            return isInLane(other.lane) && (other.sound == note.sound ||
                                            (key != silence && m_keys.of(m_project, other.sound) == key));
        });
    };
    std::optional<Note> found;
    if (among == Among::AllLanes)
        found = takeFrom([&](Lane lane) { return lane == note.lane; });
    if (!found)
        found = takeFrom([](Lane lane) { return lane.isBackground(); });
    if (!found && among == Among::AllLanes)
        found = takeFrom([](Lane lane) { return lane.isKey(); });
    return found;
}

std::optional<Note> SoundPool::takeAny(Position position)
{
    return take(position, [](const Note& note) { return note.lane.isBackground(); });
}

Note withSoundOf(Note note, const Note& source)
{
    note.sound = source.sound;
    note.volume = source.volume;
    note.branch = source.branch;
    return note;
}

} // namespace cw
