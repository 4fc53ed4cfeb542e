#pragma once

#include "core/model/bms_ids.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

// The two-character numbers of BMS: ids and channel names.

namespace cw::bms {

inline constexpr int hexBase = 16;
inline constexpr int measureCount = 1000;
inline constexpr int notAnId = -1;

/// The value of each character where letter case does not count, and where it does.
inline constexpr auto digitValues = [] {
    std::array<std::array<std::uint8_t, 256>, 2> values{};
    values[0].fill(0xFF);
    values[1].fill(0xFF);
    for (int digit = 0; digit < wideBase; ++digit) {
        const auto letter = static_cast<unsigned char>(idDigits[digit]);
        values[0][letter] =
            static_cast<std::uint8_t>(digit < usualBase ? digit : digit - (wideBase - usualBase));
        values[1][letter] = static_cast<std::uint8_t>(digit);
    }
    return values;
}();

/// Letter case counts in base 62 alone.
[[nodiscard]] constexpr int parseId(char high, char low, int base)
{
    const auto& values = digitValues[base == wideBase ? 1 : 0];
    const int first = values[static_cast<unsigned char>(high)];
    const int second = values[static_cast<unsigned char>(low)];
    return first < base && second < base ? first * base + second : notAnId;
}

[[nodiscard]] constexpr int parseId(std::string_view text, int base)
{
    return text.size() == 2 ? parseId(text[0], text[1], base) : notAnId;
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
    // Most slots are empty, in no pattern, so they are found 64 at a time with no branch for each.
    constexpr std::size_t wordBits = 64;
    for (std::size_t first = 0; first < data.size() / 2; first += wordBits) {
        const char* pairs = data.data() + 2 * first;
        std::uint64_t filled = 0;
        for (std::size_t slot = std::min(wordBits, data.size() / 2 - first); slot-- > 0;)
            filled = 2 * filled + (std::memcmp(pairs + 2 * slot, "00", 2) != 0 ? 1 : 0);
        for (; filled != 0; filled &= filled - 1) {
            const int slot = std::countr_zero(filled);
            visit(static_cast<std::int64_t>(first) + slot,
                  parseId(pairs[2 * slot], pairs[2 * slot + 1], base));
        }
    }
}

} // namespace cw::bms
