#pragma once

#include "core/model/chart.h"

#include <string>
#include <string_view>

namespace cw {

namespace bms {

inline constexpr int usualBase = 36;
inline constexpr int wideBase = 62;
inline constexpr std::string_view idDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

[[nodiscard]] inline std::string formatId(int id, int base)
{
    return {idDigits[id / base], idDigits[id % base]};
}

} // namespace bms

/// Looks up the `#WAV` id under which a chart's BMS file has a sound.
class BmsIds {
public:
    explicit BmsIds(const Chart& chart);

    /// Empty for a sound that has none.
    [[nodiscard]] std::string of(SoundId sound) const;

private:
    std::vector<std::size_t> m_numbers; ///< By sound; zero for none.
    std::size_t m_idCount;
};

} // namespace cw
