#pragma once

#include "core/model/project.h"

// How a project file remembers where the song's sounds are.

namespace cw {

/// The absolute folder that holds `file`, with links followed.
[[nodiscard]] std::filesystem::path folderOf(const std::filesystem::path& file);
/// The way from one absolute folder to another; `to` itself where there is none, as between two drives.
[[nodiscard]] std::filesystem::path wayBetween(const std::filesystem::path& from,
                                               const std::filesystem::path& to);

/// The project as `file` stores it: with its folder relative to that of the file.
[[nodiscard]] Project withStoredFolder(Project project, const std::filesystem::path& file);
/// The reverse, for a project just read from `file`.
///
/// Whatever is inside the song's folder may be shipped, and the file may come from a stranger. So a folder
/// outside the file's own is adopted only if it directly holds one of the project's charts or sounds.
/// Otherwise the names take the way there: the files are found, but count as outside the song's folder.
void resolveStoredFolder(Project& project, const std::filesystem::path& file);

} // namespace cw
