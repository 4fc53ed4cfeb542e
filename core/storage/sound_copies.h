#pragma once

#include "core/storage/save_project.h"

// For a chart that is saved to another folder than the song's, with its names as written.

namespace cw {

/// Adds to the plan a copy of each sound and image that `folder` lacks. One that lies outside the song's
/// folder, or whose name is taken there by another file, is a loss.
void planSoundCopies(const Project& project, const std::filesystem::path& folder, SavePlan& plan);

/// How many of the project's files are in its own folder, and not in `folder`.
[[nodiscard]] std::size_t countFilesLeftBehind(const Project& project, const std::filesystem::path& folder);

} // namespace cw
