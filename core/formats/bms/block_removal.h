#pragma once

#include "core/model/chart.h"

namespace cw {

/// Removes the `#RANDOM` around a shown branch, with its hidden branches. What is shown stays, and joins the
/// branch around the block, which is returned. Throws `Error` if that would change what else is played.
BranchId removeRandomBlock(Chart& chart, BranchId shown);

} // namespace cw
