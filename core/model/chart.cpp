#include "core/model/chart.h"

#include <algorithm>
#include <utility>

namespace cw {

Position Chart::reach() const
{
    return timing.events().empty() ? notes.reach() : std::max(notes.reach(), timing.events().back().position);
}

NoteCounts countNotes(const NoteList& notes)
{
    NoteCounts counts;
    const Note* stack = nullptr;
    bool stackHolds = false;
    for (const Note& note : notes) {
        if (note.kind == NoteKind::Mine) {
            ++counts.mines;
        } else if (note.kind == NoteKind::Invisible) {
            ++counts.invisible;
        } else if (note.lane.isBackground()) {
            ++counts.background;
        } else {
            if (!stack || stack->position != note.position || stack->lane != note.lane) {
                stack = &note;
                stackHolds = false;
                ++counts.playable;
            }
            if (note.isHold() && !std::exchange(stackHolds, true))
                ++counts.holds;
        }
    }
    return counts;
}

} // namespace cw
