#pragma once

#include "ui/session/workbench.h"

#include <QCoreApplication>

// Each works on the session in front, as one undo step, and shows the user why if it cannot.

namespace cw {

struct BranchesText {
    Q_DECLARE_TR_FUNCTIONS(BranchesText)
};

void showBranches(Workbench& workbench, const std::vector<int>& choices);
/// The block goes inside the branch that takes new notes, and its first branch takes them from then on.
void askForRandomBlock(Workbench& workbench);
void reopenIn(Workbench& workbench, const std::string& encoding);

/// Into the draft's branch.
void moveSelectionToBranch(Draft& draft);

} // namespace cw
