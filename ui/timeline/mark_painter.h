#pragma once

#include "ui/timeline/scene.h"

namespace cw {

/// The time range's tint, which lies under the grid.
void paintTimeRange(const Scene& scene);
/// Bookmarks, the cursor and the playhead, which lie over the notes.
void paintMarks(const Scene& scene);

} // namespace cw
