#include "core/edit/sound_pool.h"

#include <algorithm>

namespace cw {

std::vector<const Note*>& SoundPool::leftAt(Position position)
{
    // Notes mostly come in order, so that the last place is the one wanted, or next to it.
    if (!m_left.empty() && m_left.rbegin()->first == position)
        return m_left.rbegin()->second;
    const std::size_t known = m_left.size();
    std::vector<const Note*>& left = m_left.try_emplace(m_left.end(), position)->second;
    if (m_left.size() > known) {
        for (const Note& note : m_walk.at(position)) {
            if (note.sounds())
                left.push_back(&note);
        }
    }
    return left;
}

template <typename Suits>
std::optional<Note> SoundPool::take(Position position, Suits suits)
{
    std::vector<const Note*>& left = leftAt(position);
    const auto found = std::ranges::find_if(left, [&](const Note* note) { return suits(*note); });
    if (found == left.end())
        return std::nullopt;
    m_taken.push_back(*found);
    left.erase(found);
    return *m_taken.back();
}

std::optional<Note> SoundPool::takeSame(const Note& note, Among among)
{
    if (m_notes.empty())
        return std::nullopt;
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

std::vector<Note> SoundPool::taken(std::vector<Note> others) const
{
    others.reserve(others.size() + m_taken.size());
    for (const Note* note : m_taken)
        others.push_back(*note);
    return others;
}

Note withSoundOf(Note note, const Note& source)
{
    note.sound = source.sound;
    note.volume = source.volume;
    note.branch = source.branch;
    return note;
}

} // namespace cw
