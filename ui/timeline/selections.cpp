#include "ui/timeline/selections.h"

namespace cw {

Selection united(const Selection& left, const Selection& right)
{
    Selection result{.notes = left.notes.changed({.added = left.notes.changesTo(right.notes).added})};
    std::ranges::set_union(left.events, right.events, std::back_inserter(result.events), std::less());
    return result;
}

Selection toggled(const Selection& left, const Selection& right)
{
    NoteChanges changes;
    for (const Note& note : right.notes)
        (left.notes.contains(note) ? changes.removed : changes.added).push_back(note);
    Selection result{.notes = left.notes.changed(std::move(changes))};
    std::ranges::set_symmetric_difference(left.events, right.events, std::back_inserter(result.events),
                                          std::less());
    return result;
}

} // namespace cw
