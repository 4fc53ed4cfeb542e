#pragma once

#include "core/model/note.h"

#include <optional>
#include <vector>

namespace cw {

/// The lines under one `#IF`, `#ELSEIF`, `#ELSE`, `#CASE` or `#DEF`.
struct Branch {
    enum class Kind : std::uint8_t { Shared, If, ElseIf, Else, Case, Default };

    Kind kind = Kind::Shared;
    int value = 0;
    int line = 0;
    std::size_t block = 0; ///< Its index among the tree's blocks.
    bool isActive = true;  ///< The chart in memory holds its notes.
};

/// A `#RANDOM` or `#SWITCH`, or the `#SETRANDOM` or `#SETSWITCH` that fixes its value.
struct BranchBlock {
    bool isSwitch = false;
    int range = 1; ///< Players draw a value from 1 to this.
    int value = 1;
    std::optional<std::size_t> choice; ///< Its index in `Origin::branchChoices`; empty if it is fixed.
    int line = 0;
    BranchId parent = sharedBranch;
    std::vector<BranchId> branches;
};

struct BranchTree {
    std::vector<BranchBlock> blocks;        ///< In file order.
    std::vector<Branch> branches{Branch{}}; ///< Indexed by `BranchId`.

    [[nodiscard]] bool shows(BranchId id) const { return id < branches.size() && branches[id].isActive; }
    /// The value of each block that is not fixed.
    [[nodiscard]] std::vector<int> choices() const;
    /// A value of the block that none of its branches names, if players can draw one.
    [[nodiscard]] std::optional<int> unnamedValue(std::size_t block) const;
    /// The value of its block that selects a branch; empty if there is none to draw.
    [[nodiscard]] std::optional<int> valueSelecting(BranchId id) const;
    /// The present choices, changed so that a block is reached and has this value. Empty if none can do that.
    [[nodiscard]] std::optional<std::vector<int>> choicesFor(std::size_t block, int value) const;
};

} // namespace cw
