#pragma once

#include "core/model/progress.h"

#include <filesystem>

namespace cw {

inline constexpr std::size_t mostArchiveEntries = 100'000;

/// Unpacks a zip archive to a new folder inside `parent`, named after the archive, and returns that folder.
/// Only plain files are made, and none outside it. Names that are not UTF-8 are read in `encoding`, or as
/// Shift-JIS if that is empty. Throws `Error`, and then leaves nothing behind.
[[nodiscard]] std::filesystem::path unpackArchive(const std::filesystem::path& archive,
                                                  const std::filesystem::path& parent,
                                                  const std::string& encoding, Progress& progress);

} // namespace cw
