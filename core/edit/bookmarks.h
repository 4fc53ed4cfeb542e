#pragma once

#include "core/edit/draft.h"

namespace cw {

/// Null if there is none.
[[nodiscard]] const Bookmark* bookmarkAt(const Chart& chart, Position position);
/// These go round at the ends of the chart. Null if it has no bookmarks.
[[nodiscard]] const Bookmark* bookmarkAfter(const Chart& chart, Position position);
[[nodiscard]] const Bookmark* bookmarkBefore(const Chart& chart, Position position);

/// Adds a bookmark, in place of any at its position.
void setBookmark(Draft& draft, Bookmark bookmark);
void removeBookmark(Draft& draft, Position position);

} // namespace cw
