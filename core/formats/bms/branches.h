#pragma once

#include "core/formats/bms/branch_tree.h"
#include "core/model/project.h"

// Edits of what a chart shows of its BMS file. Each throws `Error`, having changed nothing, where it would
// lose work.

namespace cw {

/// It has no blocks unless the chart came from a BMS file that has some.
[[nodiscard]] BranchTree branchTreeOf(const Chart& chart);

/// Brings in the branches that other values select. Edits to those that leave are kept in the chart's origin.
/// In a project of several charts it unlinks this one, whose music is no longer theirs.
void chooseBranches(Project& project, std::size_t chartIndex, const std::vector<int>& choices);

/// Adds a `#RANDOM` with `count` empty branches inside `parent`, and returns the first, which is the chosen
/// one. The ids of later branches rise by `count`.
BranchId addRandomBlock(Chart& chart, int count, BranchId parent = sharedBranch);

/// Reads the headers and file names again in another encoding, but for those that were edited.
void reopenWithEncoding(Project& project, std::size_t chartIndex, const std::string& encoding);

} // namespace cw
