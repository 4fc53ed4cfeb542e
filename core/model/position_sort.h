#pragma once

#include <algorithm>
#include <vector>

namespace cw {

/// Sorts by `isBefore`, which must order by position first. Edits and readers mostly leave items in order of
/// position, and then only those that share one are sorted.
template <typename Item, typename IsBefore = std::less<>>
void sortByPosition(std::vector<Item>& items, IsBefore isBefore = {})
{
    auto stray = std::is_sorted_until(items.begin(), items.end(), isBefore);
    while (stray != items.end()) {
        const auto isElsewhere = [&](const Item& item) { return item.position != stray->position; };
        if (isElsewhere(*std::prev(stray))) {
            std::stable_sort(items.begin(), items.end(), isBefore);
            return;
        }
        const auto last = std::find_if(stray, items.end(), isElsewhere);
        std::sort(std::find_if(std::make_reverse_iterator(stray), items.rend(), isElsewhere).base(), last,
                  isBefore);
        stray = std::is_sorted_until(std::prev(last), items.end(), isBefore);
    }
}

} // namespace cw
