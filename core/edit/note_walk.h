#pragma once

#include "core/model/note_list.h"

namespace cw {

/// Finds the notes at positions that are asked for in rising order: by stepping where they are close, and by
/// searching where they are not. The list must outlive it.
class NoteWalk {
public:
    explicit NoteWalk(const NoteList& notes) : m_notes(notes), m_next(notes.begin()), m_end(notes.end()) {}

    [[nodiscard]] NoteList::Run at(Position position)
    {
        constexpr int mostSteps = 32;
        for (int steps = 0; m_next != m_end && m_next->position < position; ++steps)
            m_next = steps < mostSteps ? std::next(m_next) : m_notes.startingAt(position).begin();
        NoteList::Iterator last = m_next;
        while (last != m_end && last->position == position)
            ++last;
        return {m_next, last};
    }

private:
    const NoteList& m_notes;
    NoteList::Iterator m_next;
    NoteList::Iterator m_end;
};

} // namespace cw
