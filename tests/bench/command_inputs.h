#pragma once

#include "core/model/project.h"

#include <filesystem>

namespace cw::bench {

/// The first tenth of each chart, by time, saved in `folder` with its sounds and in the format of `like`.
[[nodiscard]] std::filesystem::path saveFirstTenth(const Project& project, const std::filesystem::path& like,
                                                   const std::filesystem::path& folder);

/// For formats that the song cannot stand for: `import.qua` and `import.sm` with that many notes, and
/// `voices.chartproj`, which is its first chart with a MIDI voice for each sound.
void writeOtherInputs(const Project& project, int importedNotes, const std::filesystem::path& folder);

} // namespace cw::bench
