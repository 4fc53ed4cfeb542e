#pragma once

#include "core/formats/format.h"

#include <functional>

namespace cw {

/// Gives a file's new name, in ASCII.
using FileRelinker = std::function<std::string(const std::string& name, bool isImage)>;

/// As `writeBms`, but without the `#WAV` and `#BMP` lines that no branch uses, and with every other name of a
/// file, in any branch, passed through `relink`.
[[nodiscard]] WriteResult writeRelinkedBms(const Project& project, const WriteOptions& options,
                                           const FileRelinker& relink);

} // namespace cw
