#pragma once

#include "core/storage/save_project.h"
#include "core/storage/song_files.h"

// For a chart that is saved to another folder than the song's, with its names as written.

namespace cw {

/// Adds to the plan a copy of each sound and image that `folder` lacks. One that lies outside the song's
/// folder, or whose name is taken there by another file, is a loss.
void planSoundCopies(const std::vector<NamedFile>& files, const std::filesystem::path& songFolder,
                     const std::filesystem::path& folder, SavePlan& plan);

/// How many of the files are in the song's folder, and not in `folder`.
[[nodiscard]] std::size_t countFilesLeftBehind(const std::vector<NamedFile>& files,
                                               const std::filesystem::path& songFolder,
                                               const std::filesystem::path& folder);

} // namespace cw
