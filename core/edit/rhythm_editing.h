#pragma once

#include "core/edit/draft.h"
#include "core/model/grid.h"

// Edits that take selected notes and events to other times, and their sounds with them.

namespace cw {

/// From the first selected note or event to the end of the last. The selection must not be empty.
[[nodiscard]] Range extentOf(const Selection& selection);

/// The last comes first. Holds keep their lengths.
void reverseSelection(Draft& draft);
/// Multiplies every distance from the selection's start by `numerator / denominator`.
void stretchSelection(Draft& draft, int numerator, int denominator);
/// Takes each head, tail and event to the nearest grid line. A hold lasts at least to the next line.
void resnapSelection(Draft& draft, Grid grid);

} // namespace cw
