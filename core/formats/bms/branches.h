#pragma once

#include "core/formats/bms/branch_tree.h"
#include "core/model/project.h"

// Edits of what a chart shows of its BMS file. Each throws `Error`, having changed nothing, where it would
// lose work.

namespace cw {

/// It has no blocks unless the chart came from a BMS file that has some.
[[nodiscard]] BranchTree branchTreeOf(const Chart& chart);

/// Brings in the branches that other values select. Edits to those that leave are kept in the chart's origin.
void chooseBranches(Project& project, std::size_t chartIndex, const std::vector<int>& choices);

/// Adds a `#RANDOM` with `count` empty branches inside `parent`, and returns the first, which is the chosen
/// one. The ids of later branches rise by `count`.
BranchId addRandomBlock(Chart& chart, int count, BranchId parent = sharedBranch);

[[nodiscard]] inline BranchId idAfterNewBranches(BranchId id, BranchId first, int count)
{
    return static_cast<BranchId>(id + (id >= first ? count : 0));
}

/// Does the same to the ids in notes, events or measure lengths that are kept outside the chart.
template <typename Item>
void renumberForNewBranches(std::vector<Item>& items, BranchId first, int count)
{
    for (Item& item : items)
        item.branch = idAfterNewBranches(item.branch, first, count);
}

/// Reads the headers and file names again in another encoding, but for those that were edited.
void reopenWithEncoding(Project& project, std::size_t chartIndex, const std::string& encoding);

} // namespace cw
