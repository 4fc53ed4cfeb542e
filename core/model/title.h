#pragma once

#include <string_view>

// BMS has no field for a difficulty's name, so charters append it to the title: "Song [Another]".

namespace cw {

/// "Song".
[[nodiscard]] std::string_view songTitle(std::string_view title);
/// "Another"; empty if nothing is appended.
[[nodiscard]] std::string_view difficultyInTitle(std::string_view title);

} // namespace cw
