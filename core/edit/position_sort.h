#pragma once

#include <algorithm>
#include <vector>

namespace cw {

/// Sorts by `isBefore`, which must order by position first. Edits mostly leave items in order of position,
/// and then only those that share one are sorted.
template <typename Item, typename IsBefore = std::less<>>
void sortByPosition(std::vector<Item>& items, IsBefore isBefore = {})
{
    for (auto first = items.begin(), last = first; first != items.end(); first = last) {
        last = std::find_if(first + 1, items.end(),
                            [&](const Item& item) { return item.position != first->position; });
        if (last != items.end() && last->position < first->position) {
            std::stable_sort(items.begin(), items.end(), isBefore);
            return;
        }
        if (!std::is_sorted(first, last, isBefore))
            std::sort(first, last, isBefore);
    }
}

} // namespace cw
