#pragma once

#include "core/formats/bms/ids.h"
#include "core/model/header.h"
#include "core/model/note.h"

#include <span>

namespace cw::bms {

enum class Command : std::uint8_t {
    // Definitions, whose names end in an id.
    Sound,
    Image,
    TempoValue,
    StopValue,
    ScrollValue,
    SpacingValue,
    // Other headers.
    Text, ///< One of the model's header fields.
    Tempo,
    HoldType,
    HoldEnd,
    Base,
    Player,
    LayoutMarker,
    LayoutName,
    Unknown,
    Data,
    // Control flow.
    Random,
    SetRandom,
    If,
    ElseIf,
    Else,
    EndIf,
    EndRandom,
    Switch,
    SetSwitch,
    Case,
    Default,
    Skip,
    EndSwitch,
};

inline constexpr std::size_t definitionKinds = static_cast<std::size_t>(Command::Text);

/// A line that counts. The views are into the file's text.
struct Line {
    std::string_view text; ///< All of it but the line end.
    std::string_view name; ///< "#TITLE", "#WAV01", "#00111".
    std::string_view value;
    int number = 0;
    std::uint16_t measure = 0;
    Channel channel = 0;
    BranchId branch = sharedBranch; ///< For a line that opens a branch, that branch.
    Command command = Command::Unknown;
    Field field = Field::Title;
    bool isActive = true;

    [[nodiscard]] bool isDefinition() const { return command < Command::Text; }
    [[nodiscard]] bool isHeader() const { return command < Command::Data; }
    [[nodiscard]] bool isData() const { return command == Command::Data; }
    [[nodiscard]] bool isControl() const { return command > Command::Data; }
    [[nodiscard]] std::string_view definedId() const { return name.substr(name.size() - 2); }
};

struct TextHeader {
    Field field;
    std::string_view name;
    bool accumulates = false; ///< Each line of the value has a header of its own.
};

/// In the order in which a new file has them. Players skip the names that begin with `%`.
[[nodiscard]] std::span<const TextHeader> textHeaders();
/// As it is written: "#BPM", or "#WAV" before an id.
[[nodiscard]] std::string_view nameOf(Command command);

/// Fills in what `line.text` says. Returns false for a comment or an empty line.
bool parseLine(Line& line);
/// The known header that an unknown name starts with, as in "#ARTIST:me"; empty if there is none.
[[nodiscard]] std::string_view runTogetherHeader(std::string_view name);

} // namespace cw::bms
