#pragma once

#include "core/model/diagnostic.h"
#include "core/model/progress.h"
#include "core/model/project.h"
#include "core/pack/reader/contents.h"

namespace cw {
class SongFolder;
}

namespace cw::pack {

struct ContentOptions {
    std::vector<std::size_t> charts; ///< Indices into the project; empty for all.
    bool includeAssets = true;
    bool renderMidi = false;
};

/// A file to copy, or a sound to bake: a slice of the file, or a MIDI voice.
struct AssetOrigin {
    std::filesystem::path file;
    SoundSource baked;

    [[nodiscard]] bool isCopied() const { return baked.index() == 0; }
    auto operator<=>(const AssetOrigin&) const = default;
};

/// What an export would hold, worked out without reading any sound or image.
struct Plan {
    Project project;                                    ///< With the picked charts alone.
    Catalogue catalogue;                                ///< The assets have no sizes yet.
    std::vector<AssetOrigin> origins;                   ///< For each asset.
    std::vector<Index> soundIndices;                    ///< For each `SoundId`.
    std::vector<std::map<ImageId, Index>> imageIndices; ///< For each chart.

    Diagnostics errors; ///< These block the export.
    /// Files that a chart from a stranger could name to make the user ship them: those outside the song's
    /// folder, and those that are no sound or image. They block the export unless the user agrees.
    Diagnostics foreignFiles;
    Diagnostics warnings;
};

/// Why a file, given with its links followed, is one of `Plan::foreignFiles`; empty if it is not.
[[nodiscard]] std::optional<Diagnostic> whyForeign(const SongFolder& folder,
                                                   const std::filesystem::path& file);

[[nodiscard]] Plan planExport(const Project& project, const ContentOptions& options, Progress& progress);
/// The notes, bar lines and events of one of the plan's charts, with their times.
[[nodiscard]] Chart timedChart(const Plan& plan, std::size_t index);

} // namespace cw::pack
