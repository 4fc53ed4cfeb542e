#pragma once

#include "core/model/note.h"

#include <algorithm>
#include <vector>

namespace cw::test {

/// The rules of editing, said again in the slowest and plainest way, for a key-sounded chart. It does not
/// know background columns.
class PlainModel {
public:
    using Notes = std::vector<Note>;

    explicit PlainModel(const Notes& notes) { add(notes); }

    [[nodiscard]] Notes notes() const
    {
        Notes sorted = m_notes;
        std::sort(sorted.begin(), sorted.end());
        return sorted;
    }

    void remove(const Notes& notes)
    {
        for (const Note& note : notes)
            m_notes.erase(std::ranges::find(m_notes, withoutColumn(note)));
    }

    void returnToBackground(const Notes& notes)
    {
        remove(notes);
        for (const Note& note : notes) {
            if (note.lane.isKey() && note.sounds())
                add({backgroundOf(note, note.position, note.sound)});
            keepTail(note);
        }
    }

    /// Key notes under the arrivals go to the background.
    void land(const Notes& arrivals)
    {
        Notes under;
        std::ranges::copy_if(m_notes, std::back_inserter(under), [&](const Note& note) {
            return std::ranges::any_of(arrivals, [&](const Note& arrival) { return meet(note, arrival); });
        });
        returnToBackground(under);
        for (const Note& note : arrivals) {
            add({note.lane.isKey() ? note : backgroundOf(note, note.position, note.sound)});
            if (note.lane.isBackground())
                keepTail(note);
        }
    }

    template <typename Change>
    void change(Notes notes, Change change)
    {
        remove(notes);
        for (Note& note : notes)
            change(note);
        land(notes);
    }

    [[nodiscard]] bool isTaken(const Note& spot) const
    {
        return std::ranges::any_of(m_notes, [&](const Note& note) { return meet(note, spot); });
    }

private:
    static bool meet(const Note& left, const Note& right)
    {
        return left.lane.isKey() && left.lane == right.lane &&
               (left.kind == NoteKind::Invisible) == (right.kind == NoteKind::Invisible) &&
               !(left.end() < right.position || right.end() < left.position);
    }
    static Note withoutColumn(Note note)
    {
        note.lane = note.lane.isKey() ? note.lane : Lane::background();
        return note;
    }
    static Note backgroundOf(const Note& note, Position position, SoundId sound)
    {
        return {.position = position, .sound = sound, .volume = note.volume};
    }
    void keepTail(const Note& note)
    {
        if (note.tailSound != noSound)
            add({backgroundOf(note, note.end(), note.tailSound)});
    }
    void add(const Notes& notes)
    {
        std::ranges::transform(notes, std::back_inserter(m_notes), withoutColumn);
    }

    Notes m_notes;
};

} // namespace cw::test
