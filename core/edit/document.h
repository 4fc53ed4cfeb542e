#pragma once

#include "core/edit/draft.h"
#include "core/edit/edit.h"

#include <functional>
#include <string>

namespace cw {

using Operation = std::function<void(Draft&)>;

/// A project that is being edited, with its selection and its unlimited history.
class Document {
public:
    explicit Document(Project project);

    [[nodiscard]] const Draft& state() const { return m_state; }
    [[nodiscard]] const Project& project() const { return m_state.project; }

    /// Runs `operation` on a draft, passes its changes on to linked charts, and makes that one undo step.
    /// Returns whether the project changed; the selection may change even if it did not.
    bool apply(std::string label, const Operation& operation);

    /// These show the step's chart with the selection that it had, and return where that chart first changed.
    std::optional<Position> undo();
    std::optional<Position> redo();
    [[nodiscard]] bool canUndo() const { return m_done > 0; }
    [[nodiscard]] bool canRedo() const { return m_done < m_steps.size(); }
    [[nodiscard]] std::string undoLabel() const
    {
        return canUndo() ? m_steps[m_done - 1].label : std::string();
    }
    [[nodiscard]] std::string redoLabel() const { return canRedo() ? m_steps[m_done].label : std::string(); }

    /// Names the project's present state: undo and redo bring an earlier number back.
    [[nodiscard]] std::uint64_t revision() const { return canUndo() ? m_steps[m_done - 1].revision : 0; }

    // These are not edits, and make no undo step.
    void select(Selection selection) { m_state.selection = std::move(selection); }
    void showChart(std::size_t index);
    void setBranch(BranchId branch) { m_state.branch = branch; }
    /// For a song that is saved for the first time, or moved with its sounds. Undo does not bring the old one
    /// back.
    void setFolder(std::filesystem::path folder) { m_state.project.folder = std::move(folder); }

private:
    struct Focus {
        ChartId chart = 0;
        Selection selection;
    };
    struct Step {
        std::string label;
        Edit edit;
        Focus before;
        Focus after;
        std::uint64_t revision = 0;
    };
    std::optional<Position> restore(Project project, const Step& step, const Focus& focus);

    Draft m_state;
    std::vector<Step> m_steps;
    std::size_t m_done = 0;
    std::uint64_t m_lastRevision = 0;
};

} // namespace cw
