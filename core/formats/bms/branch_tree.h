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
};

} // namespace cw
