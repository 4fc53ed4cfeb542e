#pragma once

#include "core/edit/draft.h"

// Edits of the project's list of charts.

namespace cw {

/// These put a new chart after the one in view, link the two, and show the new one. If other charts are
/// linked and the one in view is not, the new chart is not linked either.
/// The added chart has the song's timing and images, and all its sounds in the background.
void addChart(Draft& draft, Shared<Layout> layout, const std::string& name);
void duplicateChart(Draft& draft, const std::string& name);

/// Throws `Error` for the project's only chart.
void removeChart(Draft& draft, std::size_t index);
/// The chart in view stays in view.
void moveChart(Draft& draft, std::size_t from, std::size_t to);

/// Notes keep the lanes whose names the new layout has too, and the others go to the background. Mines and
/// invisible notes cannot, and are removed.
void setLayout(Draft& draft, Shared<Layout> layout);

} // namespace cw
