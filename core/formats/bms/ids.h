#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// The two-character numbers of BMS: ids and channel names.

namespace cw::bms {

inline constexpr int hexBase = 16;
inline constexpr int usualBase = 36;
inline constexpr int wideBase = 62;
inline constexpr int measureCount = 1000;
inline constexpr int notAnId = -1;
inline constexpr std::string_view idDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

inline constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(0xFF);
    for (std::size_t digit = 0; digit < idDigits.size(); ++digit)
        values[static_cast<unsigned char>(idDigits[digit])] = static_cast<std::uint8_t>(digit);
    return values;
}();

/// Letter case counts in base 62 alone.
[[nodiscard]] constexpr int parseId(char high, char low, int base)
{
    const auto valueOf = [base](char digit) {
        const int value = digitValues[static_cast<unsigned char>(digit)];
        return base != wideBase && value >= usualBase ? value - (wideBase - usualBase) : value;
    };
    const int first = valueOf(high);
    const int second = valueOf(low);
    return first < base && second < base ? first * base + second : notAnId;
}

[[nodiscard]] constexpr int parseId(std::string_view text, int base)
{
    return text.size() == 2 ? parseId(text[0], text[1], base) : notAnId;
}

[[nodiscard]] inline std::string formatId(int id, int base)
{
    return {idDigits[id / base], idDigits[id % base]};
}

/// A channel's name, read in base 36.
using Channel = std::uint16_t;
inline constexpr int channelCount = usualBase * usualBase;

[[nodiscard]] constexpr Channel channelNamed(std::string_view name)
{
    return static_cast<Channel>(parseId(name, usualBase));
}

inline constexpr Channel backgroundChannel = channelNamed("01");
inline constexpr Channel lengthChannel = channelNamed("02");
inline constexpr Channel hexTempoChannel = channelNamed("03");
inline constexpr Channel tempoChannel = channelNamed("08");

/// Calls `visit(slot, id)` for each pair of `data` but `00`. A bad pair has the id `notAnId`.
template <typename Visit>
void forEachPair(std::string_view data, int base, Visit&& visit)
{
    for (std::size_t at = 0; at + 1 < data.size(); at += 2) {
        if (((data[at] ^ '0') | (data[at + 1] ^ '0')) != 0)
            visit(static_cast<std::int64_t>(at / 2), parseId(data[at], data[at + 1], base));
    }
}

} // namespace cw::bms
