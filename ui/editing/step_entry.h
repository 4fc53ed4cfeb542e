#pragma once

#include "ui/session/workbench.h"

// Writing a chart from the keyboard, at the session's cursor.

namespace cw {

/// Places a note as a click would, or removes the key note that starts there.
void toggleNoteAtCursor(Workbench& workbench, Lane lane);
/// Makes the lane's last note before the cursor a hold that ends at the cursor.
void endHoldAtCursor(Workbench& workbench, Lane lane);

/// These go later for a positive `direction`, and earlier for a negative one.
void stepCursor(Workbench& workbench, int direction);
/// Goes to the next position with a note, and plays the sound that a new note would take there.
void stepCursorToNotes(Workbench& workbench, int direction);
/// Makes another of the background sounds at the cursor the one that the next note takes, and plays it.
void pickSoundAtCursor(Workbench& workbench, int direction);

} // namespace cw
