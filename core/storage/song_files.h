#pragma once

#include "core/io/song_folder.h"
#include "core/model/project.h"

#include <functional>

// The sounds and images that a project names.

namespace cw {

struct NamedFile {
    std::string name;
    bool isImage = false;

    [[nodiscard]] std::optional<std::filesystem::path> findIn(SongFolder& folder) const
    {
        return isImage ? folder.findImage(name) : folder.findSound(name);
    }
    auto operator<=>(const NamedFile&) const = default;
};

using Renamer = std::function<void(std::string& name, bool isImage)>;
/// The one place that knows where a project names files.
void renameFiles(Project& project, const Renamer& rename);

/// Each once, sorted by name.
[[nodiscard]] std::vector<NamedFile> namedFiles(const Project& project);
/// The names of the sound files that the song's folder does not have, sorted.
[[nodiscard]] std::vector<std::string> missingSounds(const Project& project);

/// Makes `folder` the song's folder without touching the disk. A name that would no longer lead to its file,
/// or to a copy of it, becomes the way there; the others stay as written.
void moveFolder(Project& project, const std::filesystem::path& folder);

/// False too if either cannot be read.
[[nodiscard]] bool haveSameContent(const std::filesystem::path& left, const std::filesystem::path& right);

} // namespace cw
