#include "core/formats/bms/block_removal.h"

#include "core/formats/bms/conversions.h"
#include "core/formats/bms/patch.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

using namespace bms;

/// For each branch, the block's own branch that holds it; `sharedBranch` for those outside the block.
std::vector<BranchId> holdersIn(const BranchTree& tree, std::size_t block)
{
    std::vector<BranchId> holders(tree.branches.size(), sharedBranch);
    for (std::size_t id = 1; id < holders.size(); ++id) {
        const std::size_t own = tree.branches[id].block;
        holders[id] = own == block ? static_cast<BranchId>(id) : holders[tree.blocks[own].parent];
    }
    return holders;
}

/// The block's own commands, and all that stands in its hidden branches.
void removeBlockLines(Patch& patch, const Source& source, std::size_t index,
                      const std::vector<BranchId>& holders)
{
    const BranchTree& tree = source.flow().tree;
    const BranchBlock& block = tree.blocks[index];
    int openBlocks = 0; // This one and later ones beside it, which an #ENDRANDOM ends from the last.
    BranchId previous = sharedBranch;
    for (const Line& line : source.lines()) {
        const BranchId holder = holders[line.branch];
        bool goes = holder == sharedBranch ? holders[previous] != sharedBranch
                                           : !tree.shows(holder) || tree.branches[holder].line == line.number;
        const bool opens = line.command == Command::Random || line.command == Command::SetRandom;
        if (line.number == block.line || (openBlocks > 0 && opens && line.branch == block.parent))
            goes |= ++openBlocks == 1;
        else if (openBlocks > 0 && line.command == Command::EndRandom && line.branch == block.parent)
            goes |= --openBlocks == 0;
        if (goes)
            patch.remove(line);
        previous = line.branch;
    }
}

std::vector<std::string_view> playedLines(const Source& source)
{
    std::vector<std::string_view> played;
    for (const Line& line : source.lines()) {
        if (line.isActive && !line.isControl())
            played.push_back(line.text);
    }
    return played;
}

} // namespace

BranchId removeRandomBlock(Chart& chart, BranchId shown)
{
    const Source source(bmsOriginOf(chart));
    const BranchTree& tree = source.flow().tree;
    if (shown == sharedBranch || !tree.shows(shown) || tree.blocks[tree.branches[shown].block].isSwitch)
        throw Error("no-such-branch", say("Pick a branch of a #RANDOM block under “New notes go to” first."));
    const std::size_t block = tree.branches[shown].block;
    const BranchId parent = tree.blocks[block].parent;
    const std::vector<BranchId> holders = holdersIn(tree, block);
    const auto isDropped = [&](std::size_t id) { return !tree.shows(holders[id]); };

    Patch patch(source);
    removeBlockLines(patch, source, block, holders);
    Origin origin = patch.apply();
    origin.branchChoices.clear();
    for (const BranchBlock& other : tree.blocks) {
        if (other.choice && &other != &tree.blocks[block] && !isDropped(other.parent))
            origin.branchChoices.push_back(other.value);
    }
    std::vector<BranchId> newIds(holders.size(), sharedBranch);
    BranchId last = sharedBranch;
    for (std::size_t id = 1; id < newIds.size(); ++id)
        newIds[id] = holders[id] == id || isDropped(id) ? parent : ++last;

    const Source result(std::move(origin));
    if (result.flow().tree.branches.size() != last + 1U || playedLines(result) != playedLines(source))
        throw Error("block-is-entangled", say("Other branches rely on this block, so it cannot go alone. "
                                              "Close each with #ENDIF and #ENDRANDOM in a text editor."));
    chart.origin = result.origin();
    renumberBranches(chart, [&](BranchId id) { return id < newIds.size() ? newIds[id] : sharedBranch; });
    return parent;
}

} // namespace cw
