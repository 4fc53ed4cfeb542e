#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace cw {

/// A stable sort that passes over what is in order already. Tracks laid end to end, or items near their
/// places, then take time in step with their number.
template <typename Item, typename IsBefore, typename Key = std::identity>
void sortNearlySorted(std::span<Item> items, IsBefore isBefore, Key key = {})
{
    constexpr std::size_t fewestToSplit = 256;
    if (std::ranges::is_sorted(items, isBefore, key))
        return;
    if (items.size() < fewestToSplit) {
        std::ranges::stable_sort(items, isBefore, key);
        return;
    }
    const std::span<Item> left = items.first(items.size() / 2);
    const std::span<Item> right = items.subspan(left.size());
    sortNearlySorted(left, isBefore, key);
    sortNearlySorted(right, isBefore, key);
    std::ranges::inplace_merge(
        std::ranges::upper_bound(left, std::invoke(key, right.front()), isBefore, key), right.begin(),
        std::ranges::lower_bound(right, std::invoke(key, left.back()), isBefore, key), isBefore, key);
}

/// Sorts by `isBefore`, which must order by position first. Edits and readers mostly leave items in order of
/// position, and then only those that share one are sorted.
template <typename Item, typename IsBefore = std::less<>>
void sortByPosition(std::vector<Item>& items, IsBefore isBefore = {})
{
    auto stray = std::is_sorted_until(items.begin(), items.end(), isBefore);
    while (stray != items.end()) {
        const auto isElsewhere = [&](const Item& item) { return item.position != stray->position; };
        if (isElsewhere(*std::prev(stray))) {
            sortNearlySorted(std::span(items), isBefore);
            return;
        }
        const auto last = std::find_if(stray, items.end(), isElsewhere);
        std::sort(std::find_if(std::make_reverse_iterator(stray), items.rend(), isElsewhere).base(), last,
                  isBefore);
        stray = std::is_sorted_until(std::prev(last), items.end(), isBefore);
    }
}

} // namespace cw
