#pragma once

#include "core/formats/format.h"
#include "core/model/progress.h"

#include <span>

namespace cw {

struct OpenOptions {
    std::vector<int> branchChoices;
    std::string encoding;
    std::string passphrase;
    /// An archive is unpacked to a new folder inside this one, or beside the archive if this is empty.
    std::filesystem::path unpackInto;
};

/// Opens a chart or project file, or gathers the difficulties of a song folder or archive. Throws `Error`.
[[nodiscard]] ReadResult openProject(const std::filesystem::path& path, const OpenOptions& options,
                                     Progress& progress);
[[nodiscard]] ReadResult openProject(const std::filesystem::path& path, const OpenOptions& options = {});
/// Opens each, and makes one project of all their charts.
[[nodiscard]] ReadResult openProjects(std::span<const std::filesystem::path> paths,
                                      const OpenOptions& options, Progress& progress);
/// Reads `bytes` as if they were the content of `file`.
[[nodiscard]] ReadResult openBytes(std::string_view bytes, const std::filesystem::path& file,
                                   const OpenOptions& options);

/// The files that opening `folder` takes, sorted: its difficulties, else its one project file, else those of
/// the one song folder further down. Throws `Error` if there are none, or several songs.
[[nodiscard]] std::vector<std::filesystem::path> chartFilesIn(const std::filesystem::path& folder);

} // namespace cw
