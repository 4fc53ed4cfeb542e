#include "core/edit/bookmarks.h"

#include <algorithm>

namespace cw {

const Bookmark* bookmarkAt(const Chart& chart, Position position)
{
    const auto found = std::ranges::lower_bound(*chart.bookmarks, position, {}, &Bookmark::position);
    return found != chart.bookmarks->end() && found->position == position ? &*found : nullptr;
}

const Bookmark* bookmarkAfter(const Chart& chart, Position position)
{
    const std::vector<Bookmark>& bookmarks = *chart.bookmarks;
    if (bookmarks.empty())
        return nullptr;
    const auto next = std::ranges::upper_bound(bookmarks, position, {}, &Bookmark::position);
    return next == bookmarks.end() ? &bookmarks.front() : &*next;
}

const Bookmark* bookmarkBefore(const Chart& chart, Position position)
{
    const std::vector<Bookmark>& bookmarks = *chart.bookmarks;
    if (bookmarks.empty())
        return nullptr;
    const auto next = std::ranges::lower_bound(bookmarks, position, {}, &Bookmark::position);
    return next == bookmarks.begin() ? &bookmarks.back() : &*std::prev(next);
}

void setBookmark(Draft& draft, Bookmark bookmark)
{
    removeBookmark(draft, bookmark.position);
    draft.chart().bookmarks.update([&](std::vector<Bookmark>& bookmarks) {
        const auto place = std::ranges::lower_bound(bookmarks, bookmark.position, {}, &Bookmark::position);
        bookmarks.insert(place, std::move(bookmark));
    });
}

void removeBookmark(Draft& draft, Position position)
{
    draft.chart().bookmarks.update([&](std::vector<Bookmark>& bookmarks) {
        std::erase_if(bookmarks, [&](const Bookmark& bookmark) { return bookmark.position == position; });
    });
}

} // namespace cw
