#pragma once

#include "core/check/problem.h"
#include "core/model/project.h"

namespace cw {

/// What the reader found in the text of an edited project, brought up to date: each BMS chart that had
/// problems is written and read again in memory, so those that the edits have mended are gone.
[[nodiscard]] Diagnostics remainingTextProblems(const Project& project, Diagnostics asOpened);

/// The same for charts that were not just read from their text, as those of a project file or a recovery
/// copy.
[[nodiscard]] Diagnostics storedTextProblems(const Project& project);

/// The way out of a problem that a reader found, if it has one.
[[nodiscard]] std::optional<Fix> fixForTextProblem(const Project& project, const Diagnostic& problem);

} // namespace cw
