#include "core/formats/bms/line.h"

#include "core/model/text.h"

#include <algorithm>

namespace cw::bms {

namespace {

struct Spelling {
    std::string_view name;
    Command command;
};

constexpr auto definitionSpellings = std::to_array<Spelling>({
    {"#WAV", Command::Sound},
    {"#BMP", Command::Image},
    {"#BPM", Command::TempoValue},
    {"#STOP", Command::StopValue},
    {"#SCROLL", Command::ScrollValue},
    {"#SPEED", Command::SpacingValue},
    {"#EXBPM", Command::TempoValue},
});

constexpr auto spellings = std::to_array<Spelling>({
    {"#BPM", Command::Tempo},
    {"#LNTYPE", Command::HoldType},
    {"#LNOBJ", Command::HoldEnd},
    {"#BASE", Command::Base},
    {"#PLAYER", Command::Player},
    {"#4K", Command::LayoutMarker},
    {"#6K", Command::LayoutMarker},
    {"#8K", Command::LayoutMarker},
    {"%LAYOUT", Command::LayoutName},
    {"#RANDOM", Command::Random},
    {"#RONDAM", Command::Random},
    {"#SETRANDOM", Command::SetRandom},
    {"#IF", Command::If},
    {"#ELSEIF", Command::ElseIf},
    {"#ELSE", Command::Else},
    {"#ENDIF", Command::EndIf},
    {"#IFEND", Command::EndIf},
    {"#END", Command::EndIf},
    {"#ENDRANDOM", Command::EndRandom},
    {"#SWITCH", Command::Switch},
    {"#SETSWITCH", Command::SetSwitch},
    {"#CASE", Command::Case},
    {"#DEF", Command::Default},
    {"#SKIP", Command::Skip},
    {"#ENDSW", Command::EndSwitch},
    {"#ENDSWITCH", Command::EndSwitch},
});

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isSpace(char letter)
{
    return letter == ' ' || letter == '\t';
}

bool startsWithName(std::string_view text, std::string_view name)
{
    return equalsIgnoringCase(text.substr(0, name.size()), name);
}

Command commandNamed(std::string_view name)
{
    const auto found = std::ranges::find_if(
        spellings, [&](const Spelling& spelling) { return equalsIgnoringCase(spelling.name, name); });
    return found == spellings.end() ? Command::Unknown : found->command;
}

bool parseData(std::string_view text, Line& line)
{
    constexpr std::size_t nameSize = 6;
    if (text.size() <= nameSize || text[0] != '#' || !std::ranges::all_of(text.substr(1, 3), isDigit))
        return false;
    const int channel = parseId(text[4], text[5], usualBase);
    if (channel == notAnId || (text[nameSize] != ':' && !isSpace(text[nameSize])))
        return false;
    line.command = Command::Data;
    line.name = text.substr(0, nameSize);
    line.measure = static_cast<std::uint16_t>((text[1] - '0') * 100 + (text[2] - '0') * 10 + (text[3] - '0'));
    line.channel = static_cast<Channel>(channel);
    line.value = text.substr(nameSize + 1);
    if (text[nameSize] != ':' && trimmed(line.value).starts_with(':'))
        line.value = trimmed(line.value).substr(1);
    line.value = trimmed(line.value);
    return true;
}

/// "#IF1", "#END RANDOM" and the like, which players accept.
void mendControl(Line& line)
{
    const auto split = static_cast<std::size_t>(std::ranges::find_if(line.name, isDigit) - line.name.begin());
    if (line.command == Command::Unknown && line.value.empty() &&
        commandNamed(line.name.substr(0, split)) > Command::Data) {
        line.value = line.name.substr(split);
        line.name = line.name.substr(0, split);
        line.command = commandNamed(line.name);
    } else if (equalsIgnoringCase(line.name, "#END")) {
        line.command = commandNamed("#END" + std::string(line.value));
    } else if (line.command == Command::Else && startsWithName(line.value, "IF")) {
        line.command = Command::ElseIf;
        line.value = trimmed(line.value.substr(2));
    }
}

void parseHeader(Line& line)
{
    for (const auto& [name, command] : definitionSpellings) {
        if (line.name.size() == name.size() + 2 && startsWithName(line.name, name) &&
            parseId(line.definedId(), wideBase) != notAnId) {
            line.command = command;
            return;
        }
    }
    const std::string_view name = equalsIgnoringCase(line.name, "#GENLE") ? "#GENRE" : line.name;
    for (const TextHeader& header : textHeaders()) {
        if (equalsIgnoringCase(header.name, name)) {
            line.command = Command::Text;
            line.field = header.field;
            return;
        }
    }
    line.command = commandNamed(name);
    mendControl(line);
}

} // namespace

std::span<const TextHeader> textHeaders()
{
    static constexpr auto headers = std::to_array<TextHeader>({
        {Field::Genre, "#GENRE"},
        {Field::Title, "#TITLE"},
        {Field::Subtitle, "#SUBTITLE", true},
        {Field::Artist, "#ARTIST"},
        {Field::Subartist, "#SUBARTIST", true},
        {Field::Maker, "#MAKER"},
        {Field::Comment, "#COMMENT", true},
        {Field::Level, "#PLAYLEVEL"},
        {Field::Difficulty, "#DIFFICULTY"},
        {Field::Rank, "#RANK"},
        {Field::Total, "#TOTAL"},
        {Field::HoldStyle, "#LNMODE"},
        {Field::Cover, "#STAGEFILE"},
        {Field::Banner, "#BANNER"},
        {Field::BackgroundImage, "#BACKBMP"},
        {Field::Preview, "#PREVIEW"},
        {Field::ChartName, "%CHARTNAME"},
        {Field::Length, "%LENGTH"},
    });
    return headers;
}

std::string_view nameOf(Command command)
{
    if (command < Command::Text)
        return definitionSpellings[static_cast<std::size_t>(command)].name;
    const auto found = std::ranges::find(spellings, command, &Spelling::command);
    return found == spellings.end() ? std::string_view() : found->name;
}

bool parseLine(Line& line)
{
    const std::string_view text = trimmed(line.text);
    if (parseData(text, line))
        return true;
    if (text.size() < 2 || (text[0] != '#' && text[0] != '%'))
        return false;
    line.name = text.substr(0, std::ranges::find_if(text, isSpace) - text.begin());
    line.value = trimmed(text.substr(line.name.size()));
    if (line.name.size() < 2 || parseId('0', line.name[1], wideBase) == notAnId)
        return false;
    if (!equalsIgnoringCase(line.name, "#EXT") || !parseData(line.value, line))
        parseHeader(line);
    return true;
}

std::string_view runTogetherHeader(std::string_view name)
{
    const auto endsAt = [&](std::string_view known, std::size_t size) {
        return name.size() > size && startsWithName(name, known) &&
               parseId('0', name[size], wideBase) == notAnId && name[size] != '_';
    };
    for (const TextHeader& header : textHeaders()) {
        if (endsAt(header.name, header.name.size()))
            return name.substr(0, header.name.size());
    }
    for (const auto& [known, command] : definitionSpellings) {
        if (endsAt(known, known.size()))
            return name.substr(0, known.size());
        // #WAVCMD is a command of its own.
        if (name.size() > known.size() + 2 && startsWithName(name, known) &&
            !equalsIgnoringCase(name, "#WAVCMD"))
            return name.substr(0, known.size() + 2);
    }
    return {};
}

} // namespace cw::bms
