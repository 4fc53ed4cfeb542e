#pragma once

#include "ui/session/workbench.h"
#include "ui/timeline/pointer.h"

namespace cw {

/// Lets the user type the value of the event under the pointer or of a new one there, or pick its image.
void editEventInPlace(QWidget& timeline, Workbench& workbench, const Geometry& geometry,
                      const Pointer& pointer);
/// Lets the user type the length of the measure under the pointer, and say what becomes of the notes.
void editMeasureInPlace(QWidget& timeline, Workbench& workbench, const Geometry& geometry,
                        const Pointer& pointer);

} // namespace cw
