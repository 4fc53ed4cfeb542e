#include "core/edit/sound_ownership.h"

#include "core/edit/note_editing.h"
#include "core/edit/sound_editing.h"

namespace cw {

std::vector<bool> soundsOwnedBy(const Draft& draft, const NoteList& notes)
{
    const std::vector<std::size_t> own = countSoundUses(draft.project, notes);
    // A branch that is not shown may play any sound.
    std::vector<bool> owned(own.size(), draft.chart().origin->branchChoices.empty());
    for (const Chart& chart : draft.project.charts) {
        const bool follows = chart.id == draft.chart().id ||
                             (chart.linked && draft.chart().linked && isKeySounded(draft.project, chart));
        const std::vector<std::size_t> uses = countSoundUses(draft.project, chart.notes);
        for (std::size_t id = 0; id < uses.size(); ++id)
            owned[id] = owned[id] && uses[id] == (follows ? own[id] : 0);
    }
    return owned;
}

} // namespace cw
