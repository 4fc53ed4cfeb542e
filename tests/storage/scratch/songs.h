#pragma once

#include <string>
#include <string_view>

namespace cw::test {

/// A BMS file at 120 BPM that plays kick.wav as id 01 and snare.wav as id 02, followed by `lines`.
[[nodiscard]] inline std::string bmsWith(std::string_view lines, std::string_view title = "Song")
{
    return "#TITLE " + std::string(title) + "\r\n#BPM 120\r\n#WAV01 kick.wav\r\n#WAV02 snare.wav\r\n" +
           std::string(lines) + "\r\n";
}

// Two difficulties that sound the same, and one that does not.
inline const std::string easyBms = bmsWith("#SUBTITLE Easy\r\n#00111:0100\r\n#00101:0002");
inline const std::string hardBms = bmsWith("#SUBTITLE Hard\r\n#00111:0100\r\n#00112:0002");
inline const std::string remixBms = bmsWith("#00111:0202", "Song (remix)");

} // namespace cw::test
