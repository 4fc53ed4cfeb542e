#pragma once

#include "core/model/project.h"

namespace cw {

/// Notes and events of one chart, by value.
struct Selection {
    NoteList notes;
    std::vector<Event> events; ///< Sorted.

    [[nodiscard]] bool empty() const { return notes.empty() && events.empty(); }
    bool operator==(const Selection&) const = default;
};

/// What an operation works on: a copy of the project, the chart in view and its selection. An operation is a
/// function that changes a draft; the document works out the difference, and keeps that for undo. An
/// operation that throws `Error` leaves the document as it was.
struct Draft {
    Project project;
    std::size_t chartIndex = 0;
    Selection selection;
    BranchId branch = sharedBranch; ///< Where new notes and events go.

    [[nodiscard]] Chart& chart() { return project.charts[chartIndex]; }
    [[nodiscard]] const Chart& chart() const { return project.charts[chartIndex]; }
};

} // namespace cw
