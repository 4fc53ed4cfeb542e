#pragma once

#include "core/model/note_list.h"

namespace cw {

/// Finds the notes at many positions: by stepping where one closely follows the last, and by searching where
/// it does not. The list must outlive it.
class NoteWalk {
public:
    explicit NoteWalk(const NoteList& notes) : m_notes(notes), m_next(notes.begin()), m_end(notes.end()) {}

    [[nodiscard]] NoteList::Run at(Position position)
    {
        constexpr int mostSteps = 32;
        if (position <= m_last)
            m_next = m_notes.startingAt(position).begin();
        m_last = position;
        for (int steps = 0; m_next != m_end && m_next->position < position; ++steps)
            m_next = steps < mostSteps ? std::next(m_next) : m_notes.startingAt(position).begin();
        const NoteList::Iterator first = m_next;
        while (m_next != m_end && m_next->position == position)
            ++m_next;
        return {first, m_next};
    }

private:
    const NoteList& m_notes;
    NoteList::Iterator m_next;
    NoteList::Iterator m_end;
    Position m_last = Position::farthest();
};

} // namespace cw
