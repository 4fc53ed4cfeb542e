#pragma once

#include "core/model/project.h"

namespace cw {

/// Adds to `project` the sounds of `other` that it lacks, and returns the charts of `other` as they refer to
/// the sounds of `project`. No two sounds of `other` become one.
[[nodiscard]] std::vector<Chart> mergeSounds(Project& project, const Project& other);

} // namespace cw
