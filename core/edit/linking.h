#pragma once

#include "core/edit/draft.h"

// Linked charts share their measures, tempos, stops and music offset and, unless they lie over a music file,
// what sounds when. Changes to images pass between them too. Scroll and spacing events are each chart's own.

namespace cw {

/// Passes what an operation changed in one linked chart on to the others, at a cost that follows the change.
/// What the operation itself did to them is not done twice. A chart that arrives linked, or takes other music
/// or other branches, is unlinked if it no longer matches.
void keepLinkedChartsInStep(const Draft& before, Draft& after);

/// Unlinks the charts that do not match the first linked one.
void unlinkChartsThatDiffer(Project& project);

/// The linked chart that the one at `index` is, or would be, kept in step with.
[[nodiscard]] std::optional<std::size_t> linkPartner(const Project& project, std::size_t index);

/// Gives a chart the timing and the music of the linked charts, and links it. Its key notes stay wherever the
/// song has a sound for them.
void linkChart(Draft& draft, std::size_t index);
void unlinkChart(Draft& draft, std::size_t index);

} // namespace cw
