#include "core/formats/bms/branch_tree.h"

#include <set>

namespace cw {

std::vector<int> BranchTree::choices() const
{
    std::vector<int> values;
    for (const BranchBlock& block : blocks) {
        if (block.choice)
            values.push_back(block.value);
    }
    return values;
}

std::optional<int> BranchTree::unnamedValue(std::size_t block) const
{
    std::set<int> named;
    for (const BranchId id : blocks[block].branches)
        named.insert(branches[id].value);
    int value = 1;
    while (named.contains(value))
        ++value;
    return blocks[block].choice && value <= blocks[block].range ? std::optional(value) : std::nullopt;
}

std::optional<int> BranchTree::valueSelecting(BranchId id) const
{
    const Branch& branch = branches[id];
    const BranchBlock& block = blocks[branch.block];
    if (branch.kind == Branch::Kind::Else || branch.kind == Branch::Kind::Default) {
        if (!block.choice)
            return block.value;
        // An #ELSE is also taken for a value that only another #IF of the block names.
        const int tested = branches[block.branches.front()].value;
        return unnamedValue(branch.block).value_or(tested == 1 ? block.range : 1);
    }
    const bool canBeDrawn =
        block.choice ? branch.value >= 1 && branch.value <= block.range : branch.value == block.value;
    return canBeDrawn ? std::optional(branch.value) : std::nullopt;
}

std::optional<std::vector<int>> BranchTree::choicesFor(std::size_t block, int value) const
{
    std::vector<int> values = choices();
    for (std::optional<int> wanted = value; wanted;) {
        if (const auto choice = blocks[block].choice)
            values[*choice] = *wanted;
        const BranchId parent = blocks[block].parent;
        if (shows(parent))
            return values;
        block = branches[parent].block;
        wanted = valueSelecting(parent);
    }
    return std::nullopt;
}

} // namespace cw
