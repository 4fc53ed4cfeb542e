#include "core/edit/document.h"

namespace cw {

Document::Document(Project project) : m_state{.project = std::move(project)} {}

bool Document::apply(std::string label, const Operation& operation)
{
    Draft draft = m_state;
    operation(draft);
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
