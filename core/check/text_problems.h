#pragma once

#include "core/model/diagnostic.h"
#include "core/model/project.h"

namespace cw {

/// What the reader found in the text of an edited project, brought up to date: each BMS chart that had
/// problems is written and read again in memory, so those that the edits have mended are gone.
[[nodiscard]] Diagnostics remainingTextProblems(const Project& project, Diagnostics asOpened);

} // namespace cw
