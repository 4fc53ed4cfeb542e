#pragma once

#include "core/model/project.h"

#include <map>
#include <optional>

namespace cw {

/// The difference between two states of a project: notes removed, notes added, and the other fields before
/// and after. It takes memory in proportion to what changed.
class Edit {
public:
    Edit(const Project& before, const Project& after);

    [[nodiscard]] bool empty() const { return m_notes.empty() && m_before == m_after; }
    [[nodiscard]] Project appliedTo(const Project& before) const;
    [[nodiscard]] Project revertedFrom(const Project& after) const;
    /// The earliest note or event that it changes in a chart.
    [[nodiscard]] std::optional<Position> firstChange(ChartId chart) const;

private:
    Project m_before; ///< With notes only in charts that were added, removed or largely rewritten.
    Project m_after;
    std::map<ChartId, NoteChanges> m_notes;
};

} // namespace cw
