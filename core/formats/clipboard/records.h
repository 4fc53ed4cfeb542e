#pragma once

#include "core/formats/bms/channels.h"

// What the two clipboard texts have in common.

namespace cw::clipboard {

inline constexpr std::string_view bmseHeading = "BMSE ClipBoard Object Data Format";
inline constexpr std::string_view ibmscHeading = "iBMSC Clipboard Data";
/// With this after the heading, a hold is one record with a length. Without it, each end is a record.
inline constexpr std::string_view ibmscLengthsMark = " xNT";

inline constexpr std::int64_t ticksPerMeasure = 192;
inline constexpr std::int64_t countsPerTick = countsPerMeasure / ticksPerMeasure;
inline constexpr int bmseFirstBackground = 101;
inline constexpr double ibmscValueScale = 10'000;

/// The channel of each iBMSC column before the background; "00" is a margin. iBMSC 3.0, whose records have no
/// field for mines, has no scroll column either.
inline constexpr auto ibmscColumns = std::to_array<std::string_view>(
    {"00", "SC", "08", "09", "00", "16", "11", "12", "13", "14", "15", "18", "19", "00",
     "21", "22", "23", "24", "25", "28", "29", "26", "00", "04", "07", "06", "00"});

/// One line of either text.
struct Record {
    bms::Channel channel = 0;            ///< For a key lane, its visible-note channel.
    int column = 0;                      ///< In the background.
    bms::Role role = bms::Role::Visible; ///< `Held` for one end of a hold.
    Position position;
    Position length;
    double value = 0; ///< An id, or an event's value.
};

/// The numbers by which the texts name a chart's sounds. Zero stands for none.
class SoundNumbers {
public:
    explicit SoundNumbers(const Chart& chart);

    [[nodiscard]] SoundId soundOf(std::uint32_t number) const;
    [[nodiscard]] std::uint32_t numberOf(SoundId sound) const;

private:
    [[nodiscard]] SoundId listedSound(std::uint32_t number) const;

    const std::vector<SoundId>& m_sounds;
    std::map<SoundId, std::uint32_t> m_numbers;
};

} // namespace cw::clipboard
