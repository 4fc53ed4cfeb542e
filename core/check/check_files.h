#pragma once

#include "core/check/check.h"
#include "core/storage/open_project.h"

namespace cw {

/// Opens and checks a chart, project or archive, or every chart and project in and below a folder. Charts
/// that share a folder and a song's title are checked as its difficulties. Each problem names its file, and
/// a file that does not open is an error in the list.
[[nodiscard]] Diagnostics checkPath(const std::filesystem::path& path, const OpenOptions& opening,
                                    const CheckOptions& checking, Progress& progress);

} // namespace cw
