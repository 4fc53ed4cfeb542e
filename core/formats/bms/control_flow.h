#pragma once

#include "core/formats/bms/branch_tree.h"
#include "core/formats/bms/line.h"
#include "core/formats/bms/report.h"

namespace cw::bms {

struct ControlFlow {
    BranchTree tree;
    /// The commands that would close what is still open at the end of the file, innermost first.
    std::vector<Command> unclosed;
};

/// Tells each line its branch, and whether the choices select it.
[[nodiscard]] ControlFlow followControlFlow(std::span<Line> lines, std::span<const int> choices,
                                            Report& report);

} // namespace cw::bms
