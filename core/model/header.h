#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace cw {

enum class Field : std::uint8_t {
    Title,
    Subtitle,
    Artist,
    Subartist, ///< Several stand on separate lines.
    Genre,
    Maker,
    Comment,
    BackgroundImage, ///< `#BACKBMP`.
    Banner,
    Music,   ///< One file that plays under the notes.
    Preview, ///< The clip of a song-select screen.
    Length,  ///< Seconds; without it, a song lasts until its last note.
    ChartName,
    Level,
    Cover,      ///< `#STAGEFILE`.
    Difficulty, ///< `#DIFFICULTY`, 1 to 5.
    Rank,       ///< `#RANK`, 0 to 4.
    Total,      ///< `#TOTAL`, in BMS's own unit.
    HoldStyle,  ///< `#LNMODE`, 1 to 3.
};

/// Values as written, in UTF-8. A field that is absent differs from one that is empty.
using Header = std::map<Field, std::string>;

struct FieldInfo {
    Field field;
    std::string_view key; ///< Stable: files and JSON use it.
    std::string_view label;
    bool belongsToSong; ///< Otherwise each chart has its own.
    bool namesFile;
};

/// Every field, in the order of the enumeration.
[[nodiscard]] std::span<const FieldInfo> fields();
[[nodiscard]] const FieldInfo& infoOf(Field field);

} // namespace cw
