#include "core/edit/edit.h"

#include <algorithm>

namespace cw {

namespace {

Project withoutNotes(Project project)
{
    for (Chart& chart : project.charts)
        chart.notes = {};
    return project;
}

NoteList notesOf(const Project& project, ChartId id)
{
    const auto index = project.indexOf(id);
    return index ? project.charts[*index].notes : NoteList();
}

} // namespace

Edit::Edit(const Project& before, const Project& after)
    : m_before(withoutNotes(before)), m_after(withoutNotes(after))
{
    for (const Project* side : {&before, &after}) {
        for (const Chart& chart : side->charts) {
            if (side == &after && before.indexOf(chart.id))
                continue;
            NoteChanges changes = notesOf(before, chart.id).changesTo(notesOf(after, chart.id));
            if (!changes.empty())
                m_notes[chart.id] = std::move(changes);
        }
    }
}

Project Edit::appliedTo(const Project& before) const
{
    Project after = m_after;
    for (Chart& chart : after.charts) {
        chart.notes = notesOf(before, chart.id);
        if (const auto changes = m_notes.find(chart.id); changes != m_notes.end())
            chart.notes = chart.notes.changed(changes->second);
    }
    return after;
}

Project Edit::revertedFrom(const Project& after) const
{
    Project before = m_before;
    for (Chart& chart : before.charts) {
        chart.notes = notesOf(after, chart.id);
        if (const auto changes = m_notes.find(chart.id); changes != m_notes.end())
            chart.notes = chart.notes.changed({changes->second.added, changes->second.removed});
    }
    return before;
}

std::optional<Position> Edit::firstChange(ChartId chart) const
{
    std::optional<Position> first;
    const auto consider = [&](auto item, auto end) {
        if (item != end)
            first = std::min(first.value_or(item->position), item->position);
    };
    if (const auto changes = m_notes.find(chart); changes != m_notes.end()) {
        consider(changes->second.removed.begin(), changes->second.removed.end());
        consider(changes->second.added.begin(), changes->second.added.end());
    }
    const auto oldIndex = m_before.indexOf(chart);
    const auto newIndex = m_after.indexOf(chart);
    if (oldIndex && newIndex) {
        const std::vector<Event>& old = m_before.charts[*oldIndex].timing.events();
        const std::vector<Event>& now = m_after.charts[*newIndex].timing.events();
        const auto [oldEvent, newEvent] = std::ranges::mismatch(old, now);
        consider(oldEvent, old.end());
        consider(newEvent, now.end());
    }
    return first;
}

} // namespace cw
