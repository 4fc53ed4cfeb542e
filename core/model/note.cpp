#include "core/model/note.h"

#include <tuple>

namespace cw {

bool Note::precedesInStack(const Note& other) const
{
    const auto rest = [](const Note& note) {
        return std::make_tuple(NoteKind{note.kind}, note.sound, note.length, note.branch, note.volume,
                               note.tailSound, note.damage, HoldStyle{note.holdStyle});
    };
    return rest(*this) < rest(other);
}

} // namespace cw
