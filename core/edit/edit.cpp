#include "core/edit/edit.h"

#include <algorithm>
#include <set>

namespace cw {

namespace {

NoteList notesOf(const Project& project, ChartId id)
{
    const auto index = project.indexOf(id);
    return index ? project.charts[*index].notes : NoteList();
}

/// Whether a good part of `notes` is not in `other`, judged from notes spread evenly over the song.
bool isLargelyMissing(const NoteList& notes, const NoteList& other)
{
    constexpr int samples = 32;
    if (notes.size() < 2 * NoteList::chunkSize)
        return false;
    std::set<const Note*> missing;
    for (int sample = 0; sample < samples; ++sample) {
        const Note& note = *notes.startingAt(notes.back().position.scaled(sample, samples)).begin();
        if (!other.contains(note))
            missing.insert(&note);
    }
    return missing.size() >= samples / 4;
}

/// Completes one side of an edit from `present`, which is the whole of its `other` side.
template <typename ChangesOf>
Project withNotes(Project side, const Project& other, const Project& present, ChangesOf changesOf)
{
    for (Chart& chart : side.charts) {
        if (chart.notes.empty() && notesOf(other, chart.id).empty())
            chart.notes = notesOf(present, chart.id).changed(changesOf(chart.id));
    }
    return side;
}

} // namespace

// Notes that were largely rewritten stay in the two projects. That takes little more memory than their
// difference, which then need be neither worked out nor applied.
Edit::Edit(const Project& before, const Project& after) : m_before(before), m_after(after)
{
    for (Chart& old : m_before.charts) {
        const auto index = after.indexOf(old.id);
        if (!index)
            continue;
        NoteList& now = m_after.charts[*index].notes;
        const bool isUntouched = old.notes.begin() == now.begin();
        if (!isUntouched && (isLargelyMissing(old.notes, now) || isLargelyMissing(now, old.notes))) {
            m_notes[old.id] = {};
            continue;
        }
        if (NoteChanges changes = old.notes.changesTo(now); !changes.empty())
            m_notes[old.id] = std::move(changes);
        old.notes = now = {};
    }
}

Project Edit::appliedTo(const Project& before) const
{
    return withNotes(m_after, m_before, before, [&](ChartId id) {
        const auto changes = m_notes.find(id);
        return changes == m_notes.end() ? NoteChanges() : changes->second;
    });
}

Project Edit::revertedFrom(const Project& after) const
{
    return withNotes(m_before, m_after, after, [&](ChartId id) {
        const auto changes = m_notes.find(id);
        return changes == m_notes.end() ? NoteChanges()
                                        : NoteChanges{changes->second.added, changes->second.removed};
    });
}

std::optional<Position> Edit::firstChange(ChartId chart) const
{
    std::optional<Position> first;
    const auto consider = [&](auto item, auto end) {
        if (item != end)
            first = std::min(first.value_or(item->position), item->position);
    };
    const auto considerMismatch = [&](const auto& old, const auto& now) {
        const auto [oldItem, newItem] = std::ranges::mismatch(old, now);
        consider(oldItem, old.end());
        consider(newItem, now.end());
    };
    if (const auto changes = m_notes.find(chart); changes != m_notes.end()) {
        consider(changes->second.removed.begin(), changes->second.removed.end());
        consider(changes->second.added.begin(), changes->second.added.end());
    }
    const auto oldIndex = m_before.indexOf(chart);
    const auto newIndex = m_after.indexOf(chart);
    if (oldIndex && newIndex) {
        const Chart& old = m_before.charts[*oldIndex];
        const Chart& now = m_after.charts[*newIndex];
        considerMismatch(old.notes, now.notes);
        considerMismatch(old.timing.events(), now.timing.events());
    }
    return first;
}

} // namespace cw
