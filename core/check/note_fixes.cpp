#include "core/check/note_fixes.h"

#include "core/edit/landing.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

Fix replacingNotes(std::string label, std::vector<Note> before, std::vector<Note> after)
{
    return {std::move(label), [changes = NoteChanges{std::move(before), std::move(after)}](Draft& draft) {
                const auto isThere = [&](const Note& note) { return draft.chart().notes.contains(note); };
                if (std::ranges::all_of(changes.removed, isThere))
                    draft.selection = {replaceNotes(draft, changes, {}, Landing::PassOver)};
            }};
}

Fix clearingKeyNote(const Note& note)
{
    return {note.sounds() ? say("Send to the background") : say("Remove the note"), [note](Draft& draft) {
                std::vector<Note> sounds;
                appendSoundsOf(note, sounds);
                replacingNotes({}, {note}, std::move(sounds)).apply(draft);
            }};
}

} // namespace cw
