#include "core/audio/overlap.h"

#include <queue>

namespace cw {

void giveOverlapsExtraIds(Project& project, std::size_t chart, const RingsAfter& ringsAfter)
{
    struct Use {
        double seconds;
        SoundId* sound; ///< In its note.
    };
    const Timing& timing = project.charts.at(chart).timing;
    std::vector<Note> notes = project.charts[chart].notes.toVector();
    SoundTable sounds = *project.sounds;
    std::map<SoundId, std::vector<Use>> usesBySound;
    for (Note& note : notes) {
        if (note.sounds())
            usesBySound[note.sound].push_back({timing.seconds(note.position), &note.sound});
        if (note.isHold() && note.tailSound != noSound)
            usesBySound[note.tailSound].push_back({timing.seconds(note.end()), &note.tailSound});
    }
    for (auto& [original, uses] : usesBySound) {
        std::ranges::stable_sort(uses, {}, &Use::seconds);
        std::queue<Use> latest; // Of each id; the oldest is the first to fall silent.
        for (const Use& use : uses) {
            if (!latest.empty() && ringsAfter(original, use.seconds - latest.front().seconds)) {
                *use.sound = static_cast<SoundId>(sounds.size());
                sounds.push_back(project.sound(original));
            } else if (!latest.empty()) {
                *use.sound = *latest.front().sound;
                latest.pop();
            }
            latest.push(use);
        }
    }
    if (sounds.size() == project.sounds->size())
        return;
    project.sounds = std::move(sounds);
    project.charts[chart].notes = NoteList(std::move(notes));
}

} // namespace cw
