#pragma once

#include "core/formats/format.h"

namespace cw {

/// Every reader of another program's format ends with this, so that whatever opens can be saved as a project.
/// Throws `Error` if a chart reaches past the measure limit, or holds more than a chart may.
[[nodiscard]] ReadResult resultWithinLimits(Project project, Diagnostics diagnostics,
                                            const std::string& fileName);

} // namespace cw
