#pragma once

#include "core/model/project.h"

#include <map>

namespace cw {

/// Equal for sounds that players resolve to one source, whatever their ids or projects.
using SoundKey = std::uint32_t;
inline constexpr SoundKey silence = 0;

/// The source with its file name as players look it up: without letter case, extension or `\`.
[[nodiscard]] SoundSource resolvedSource(SoundSource source);

/// Numbers sounds as they are asked for, so that its cost follows the question and not the table.
class SoundKeys {
public:
    [[nodiscard]] SoundKey of(const SoundSource& source);
    /// The project's table must outlive this object unchanged.
    [[nodiscard]] SoundKey of(const Project& project, SoundId id);
    /// One more than the greatest key so far.
    [[nodiscard]] std::size_t size() const { return m_keys.size(); }

private:
    std::map<SoundSource, SoundKey> m_keys{{SoundSource(), silence}};
    std::map<const SoundTable*, std::vector<std::optional<SoundKey>>> m_tables;
};

/// One sound of the music: a note's own, or that of a hold's tail.
struct Strike {
    Position position;
    SoundKey key = silence;
    SoundId sound = noSound;
    Lane lane;
    BranchId branch = sharedBranch;
    std::uint8_t volume = fullVolume;
};

/// By position, then key, then volume.
inline constexpr auto soundsBefore = [](const Strike& left, const Strike& right) {
    if (left.position != right.position)
        return left.position < right.position;
    return std::tie(left.key, left.volume) < std::tie(right.key, right.volume);
};

void sortStrikes(std::vector<Strike>& strikes);

/// What `notes` add to the music, sorted. Sounds that nothing defines are silent.
template <typename Notes>
[[nodiscard]] std::vector<Strike> strikesOf(const Project& project, const Notes& notes, SoundKeys& keys)
{
    std::vector<Strike> strikes;
    strikes.reserve(notes.size());
    const auto add = [&](const Note& note, Position position, SoundId sound) {
        if (const SoundKey key = keys.of(project, sound); key != silence)
            strikes.push_back({position, key, sound, note.lane, note.branch, note.volume});
    };
    for (const Note& note : notes) {
        if (note.sounds())
            add(note, note.position, note.sound);
        if (note.tailSound != noSound && note.isHold())
            add(note, note.end(), note.tailSound);
    }
    sortStrikes(strikes);
    return strikes;
}

} // namespace cw
