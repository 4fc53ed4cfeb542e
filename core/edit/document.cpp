#include "core/edit/document.h"

#include "core/edit/landing.h"
#include "core/edit/linking.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

namespace cw {

namespace {

/// What is past a limit could be saved, but not opened again.
void requireLimits(const Draft& before, const Draft& after)
{
    const Chart& chart = after.chart();
    const auto require = [&](auto amountOf, std::size_t limit, std::string_view message) {
        if (amountOf(chart) > limit && amountOf(chart) > amountOf(before.chart()))
            throw Error("chart-too-large", say(message, limit));
    };
    require([](const Chart& each) { return each.notes.size(); }, limits::notes,
            sayLater("A chart holds at most %1 notes. Remove some first."));
    require([](const Chart& each) { return each.timing.events().size(); }, limits::events,
            sayLater("A chart holds at most %1 events. Remove some first."));
    require([](const Chart& each) -> std::size_t { return each.timing.measures().at(each.reach()) + 1; },
            limits::measures,
            sayLater("A chart holds at most %1 measures. Choose an earlier place or a smaller amount."));
}

/// A selection that the operation left as it was may name notes and events that are gone.
void dropVanished(const Draft& before, Draft& after)
{
    Selection& selection = after.selection;
    const Chart& chart = after.chart();
    if (!selection.events.empty() && selection.events != chart.timing.events())
        selection.events =
            eventsWithout(selection.events, eventsWithout(selection.events, chart.timing.events()));
    if (selection.notes.empty() || selection.notes.begin() != before.selection.notes.begin())
        return;
    std::vector<Note> vanished = before.chart().notes.changesTo(chart.notes).removed;
    selection.notes = selection.notes.changed({.removed = std::move(vanished)});
}

} // namespace

Document::Document(Project project) : m_state{.project = std::move(project)}
{
    unlinkChartsThatDiffer(m_state.project);
}

bool Document::apply(std::string label, const Operation& operation)
{
    Draft draft = m_state;
    operation(draft);
    requireLimits(m_state, draft);
    keepLinkedChartsInStep(m_state, draft);
    dropVanished(m_state, draft);
    Edit edit(m_state.project, draft.project);
    const bool changed = !edit.empty();
    if (changed) {
        m_steps.erase(m_steps.begin() + static_cast<std::ptrdiff_t>(m_done), m_steps.end());
        m_steps.push_back({std::move(label),
                           std::move(edit),
                           {m_state.chart().id, m_state.selection},
                           {draft.chart().id, draft.selection},
                           ++m_lastRevision});
        ++m_done;
    }
    m_state = std::move(draft);
    return changed;
}

std::optional<Position> Document::undo()
{
    if (!canUndo())
        return std::nullopt;
    const Step& step = m_steps[--m_done];
    return restore(step.edit.revertedFrom(project()), step, step.before);
}

std::optional<Position> Document::redo()
{
    if (!canRedo())
        return std::nullopt;
    const Step& step = m_steps[m_done++];
    return restore(step.edit.appliedTo(project()), step, step.after);
}

std::optional<Position> Document::restore(Project project, const Step& step, const Focus& focus)
{
    const Chart shown = m_state.chart();
    project.folder = m_state.project.folder;
    m_state.project = std::move(project);
    m_state.chartIndex = m_state.project.indexOf(focus.chart).value();
    m_state.selection = focus.selection;
    if (shown.id != focus.chart || shown.origin != m_state.chart().origin)
        m_state.branch = sharedBranch;
    return step.edit.firstChange(focus.chart);
}

void Document::showChart(std::size_t index)
{
    if (index == m_state.chartIndex || index >= project().charts.size())
        return;
    m_state.chartIndex = index;
    m_state.selection = {};
    m_state.branch = sharedBranch;
}

} // namespace cw
