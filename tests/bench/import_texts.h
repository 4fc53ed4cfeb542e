#pragma once

#include <string>

// Inputs for the formats that can only be imported, with the line ends that their editors write on Windows.
// They have a note every 40 ms, and another tempo every 16 notes.

namespace cw::bench {

/// More would last longer than an imported song may.
inline constexpr int mostImportedNotes = 250'000;

[[nodiscard]] std::string osuText(int notes);
[[nodiscard]] std::string quaverText(int notes);
[[nodiscard]] std::string stepManiaText(int notes);

} // namespace cw::bench
