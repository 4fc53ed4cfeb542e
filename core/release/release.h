#pragma once

#include "core/model/diagnostic.h"
#include "core/model/progress.h"
#include "core/model/project.h"

#include <functional>

// A release has two steps, so that every problem is known before the disk is touched.

namespace cw {

enum class ReleaseFormat : std::uint8_t { Bms, Bmson };

struct ReleaseOptions {
    ReleaseFormat format = ReleaseFormat::Bms;
    /// Cut a preview clip for the charts that have none.
    bool cutsPreview = true;
    /// Cut it from here, and for every chart. Otherwise it is the busiest part of the song.
    std::optional<double> previewSeconds;
    std::filesystem::path soundFont; ///< Empty for the system's.
};

struct ReleaseFile {
    std::string name; ///< Plain ASCII, with no folder.
    /// Called on any thread when the file's turn comes.
    std::function<std::string(Progress&)> makeBytes;
    std::filesystem::path copyOf; ///< If set, its content stands in for `makeBytes`.
};

struct ReleasePlan {
    std::vector<ReleaseFile> files; ///< The charts come first.
    Diagnostics errors;             ///< These block the release.
    Diagnostics foreignFiles;       ///< As for a pack: they block it unless the user agrees.
    Diagnostics losses;
    Diagnostics warnings; ///< Files that the song itself lacks.
};

/// Writes nothing. Throws `Error`.
[[nodiscard]] ReleasePlan planRelease(const Project& project, const ReleaseOptions& options,
                                      Progress& progress);

/// Makes the files on all cores, into one folder of a zip archive, which replaces `target` whole or not at
/// all. It uses up the plan, so that each stem is freed after its last slice. Throws `Error`.
void writeRelease(ReleasePlan plan, const std::filesystem::path& target, bool allowForeignFiles,
                  Progress& progress);

} // namespace cw
