#pragma once

#include "core/formats/format.h"

#include <string_view>

// The .chartproj format, which docs/project-file.md specifies. `Project::folder` is stored and returned as it
// is: whoever knows where the file lies makes it relative before writing, and absolute after reading.

namespace cw {

/// The error's code is "passphrase-needed" or "wrong-passphrase" where asking the user would help.
[[nodiscard]] ReadResult readProject(std::string_view bytes, const ReadOptions& options);
[[nodiscard]] WriteResult writeProject(const Project& project, const WriteOptions& options);

} // namespace cw
