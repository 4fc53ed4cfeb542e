#pragma once

#include "core/edit/draft.h"
#include "core/tempo/find_tempo.h"

// Edits that fit a chart's time axis to its music. Notes keep their places in their measures.

namespace cw {

/// Gives the chart this one tempo, in place of all its tempo changes, with a bar line on the first beat.
/// Measure 0 of an empty chart starts early enough that none of the music is cut off. A chart with notes
/// takes the nearest such offset to its own, give or take whole beats, so they stay with their sounds.
void fitToBeats(Draft& draft, Beats beats);

/// Puts the start of `measure` at another moment of the music, `seconds` later. It changes the tempo since
/// the last tempo change, and leaves a tempo change on the bar line, which pins it. The next tempo change
/// stays where it is in the music. For measure 0 it is the music's offset that changes. Throws `Error` if the
/// line would come too near to a pinned one.
void moveBarLine(Draft& draft, int measure, double seconds);

} // namespace cw
