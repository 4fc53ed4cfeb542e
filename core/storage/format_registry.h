#pragma once

#include "core/formats/format.h"
#include "core/model/warped.h"

#include <span>
#include <string_view>

namespace cw {

struct FileFormat {
    std::string_view id; ///< As in `Origin::format`.
    std::string_view label;
    std::vector<std::string_view> extensions; ///< In lower case, with the dot.
    ReadResult (*read)(std::string_view bytes, const ReadOptions&) = nullptr;
    WriteResult (*write)(const Project&, const WriteOptions&) = nullptr; ///< Null if we only read it.
    /// It holds every chart and every field of the model. The others hold one chart.
    bool holdsProject = false;
    /// Its writer keeps what its reader passed over, so a file may be saved over itself.
    bool savesInPlace = false;
    /// Opening a song folder takes files of this format as its difficulties.
    bool isDifficulty = false;
    /// It plays sound files that it names. What it cannot play as it is becomes files of its own first.
    bool playsFiles = false;
    bool holdsMusic = false;
    /// The slices and voices that need files of their own, sorted. Null if all do.
    std::vector<SoundId> (*soundsItCannotHold)(const Project&, const Chart&) = nullptr;
    /// What a chart that was read from this format loses in any other but a project file. Null if nothing.
    Diagnostics (*lossesElsewhere)(const Chart&) = nullptr;
    /// Null if its reader keeps nothing that has a time.
    OriginWarp warpOrigin = nullptr;
};

[[nodiscard]] std::span<const FileFormat> fileFormats();
/// By extension, in any letter case. Null if there is none.
[[nodiscard]] const FileFormat* findFormat(const std::filesystem::path& file);
/// These throw an `Error` that says what would work.
[[nodiscard]] const FileFormat& formatToRead(const std::filesystem::path& file);
[[nodiscard]] const FileFormat& formatToWrite(const std::filesystem::path& file);

/// The `OriginWarp` of the format that the chart was read from.
[[nodiscard]] Origin warpAnyOrigin(const Chart& chart, const TimeWarp& warp, const Measures& measures);

/// Zip archives of a song, under the extensions that games give them.
[[nodiscard]] std::span<const std::string_view> archiveExtensions();
[[nodiscard]] bool isArchive(const std::filesystem::path& file);
/// In lower case, with the dot.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& file);

} // namespace cw
