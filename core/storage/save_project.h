#pragma once

#include "core/formats/format.h"
#include "core/model/progress.h"

#include <functional>

// Saving has two steps, so that every loss is known before the disk is touched.

namespace cw {

struct SaveOptions {
    std::size_t chart = 0; ///< For formats that hold one chart.
    /// The user asked for this chart alone, so leaving out the others is no loss.
    bool chartWasPicked = false;
    std::string passphrase;
    /// Copy the sounds and images to the target's folder, if that is not the song's.
    bool copySounds = false;
    std::filesystem::path soundFont; ///< For MIDI voices that become files; empty for the system's.
    /// A stem that the user named, which may be cut although it lies outside the song's folder.
    std::filesystem::path trustedFile;
};

/// A new file that the saved chart needs: a cut slice, a rendered voice or a copied sound.
struct ExtraFile {
    std::filesystem::path path;
    /// Called when the file's turn comes, so that a song's worth of them is never in memory at once.
    std::function<std::string()> makeBytes;
    std::filesystem::path copyOf; ///< If set, its content stands in for `makeBytes`.
};

struct SavePlan {
    std::filesystem::path target;
    std::string bytes;
    std::vector<ExtraFile> extraFiles;
    Diagnostics losses;
    /// Sounds and images that are in the song's folder, and that the saved file will not find.
    std::size_t filesLeftBehind = 0;
};

/// The code of the loss of a project's other charts.
inline constexpr std::string_view otherChartsLoss = "other-charts";

/// Writes nothing. The format is that of the target's extension. Throws `Error`.
[[nodiscard]] SavePlan planSave(const Project& project, const std::filesystem::path& target,
                                const SaveOptions& options, Progress& progress);
[[nodiscard]] SavePlan planSave(const Project& project, const std::filesystem::path& target,
                                const SaveOptions& options = {});

/// Replaces the target only once all its extra files are on the disk, and overwrites nothing else. If it
/// throws `Error`, the disk is as it was.
void commitSave(const SavePlan& plan, Progress& progress);
void commitSave(const SavePlan& plan);

} // namespace cw
