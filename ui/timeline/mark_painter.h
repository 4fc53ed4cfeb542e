#pragma once

#include "ui/timeline/scene.h"

namespace cw {

/// The time range's tint, which lies under the grid.
void paintTimeRange(const Scene& scene);
/// Bookmarks and the cursor, which lie under the notes.
void paintMarks(const Scene& scene);
void paintPlayhead(const Scene& scene);

} // namespace cw
