#pragma once

#include "core/model/position.h"

#include <compare>
#include <cstdint>

namespace cw {

/// An index into the project's sounds.
using SoundId = std::uint32_t;
inline constexpr SoundId noSound = 0;

/// The `#IF` or `#CASE` block that an item stands in, numbered from 1 in file order.
using BranchId = std::uint16_t;
inline constexpr BranchId sharedBranch = 0;

/// A lane of the chart's layout, or a background column.
class Lane {
public:
    constexpr Lane() = default;
    [[nodiscard]] static constexpr Lane key(int index) { return Lane(index); }
    [[nodiscard]] static constexpr Lane background(int column = 0) { return Lane(firstBackground + column); }

    [[nodiscard]] constexpr bool isKey() const { return m_value < firstBackground; }
    [[nodiscard]] constexpr bool isBackground() const { return !isKey(); }
    /// The index among the layout's lanes, or among the background columns.
    [[nodiscard]] constexpr int index() const { return isKey() ? m_value : m_value - firstBackground; }

    /// Left to right: keys, then the background.
    auto operator<=>(const Lane&) const = default;

private:
    static constexpr int firstBackground = 256;
    constexpr explicit Lane(int value) : m_value(static_cast<std::uint16_t>(value)) {}

    std::uint16_t m_value = firstBackground;
};

enum class NoteKind : std::uint8_t { Normal, Invisible, Mine };

/// How a game judges a hold; the numbers are those of bmson's `t` and BMS's `#LNMODE`.
enum class HoldStyle : std::uint8_t { ChartDefault, Long, Charge, HellCharge };

inline constexpr std::uint8_t fullVolume = 100;

struct Note {
    Position position;
    Position length; ///< Zero for a tap. Only normal notes in key lanes have a length.
    Lane lane;
    BranchId branch = sharedBranch;
    SoundId sound = noSound;
    SoundId tailSound = noSound;      ///< Heard at a hold's end; most holds have none.
    std::uint16_t detail = 0;         ///< A mine's damage or a hold's style; use the functions below.
    std::uint8_t volume = fullVolume; ///< Percent.
    NoteKind kind = NoteKind::Normal;

    /// A mine's damage, in percent of the gauge. It is kept to a hundredth.
    [[nodiscard]] double damage() const { return kind == NoteKind::Mine ? detail / 100.0 : 0; }
    void setDamage(double percent);
    [[nodiscard]] HoldStyle holdStyle() const
    {
        return isHold() && detail <= 3 ? static_cast<HoldStyle>(detail) : HoldStyle::ChartDefault;
    }
    void setHoldStyle(HoldStyle style) { detail = static_cast<std::uint16_t>(style); }

    [[nodiscard]] Position end() const { return position + length; }
    [[nodiscard]] bool isHold() const { return !length.isZero(); }
    /// A note that the player must hit.
    [[nodiscard]] bool isPlayable() const { return kind == NoteKind::Normal && lane.isKey(); }
    /// Part of the music: mines and invisible notes make no sound in a clean play.
    [[nodiscard]] bool sounds() const { return kind == NoteKind::Normal && sound != noSound; }

    bool operator==(const Note&) const = default;
    /// By position, then lane; the other fields only make the order total.
    bool operator<(const Note& other) const
    {
        // One number for both, since a processor cannot foresee whether neighbours share a position.
        const auto ahead = [](auto own, auto others) { return int{own < others} - int{others < own}; };
        const int lead = 2 * ahead(position.count(), other.position.count()) + ahead(lane, other.lane);
        const bool sameFraction = position.numerator() == other.position.numerator() &&
                                  position.denominator() == other.position.denominator();
        return lead != 0 && sameFraction ? lead > 0 : precedesByEveryField(other);
    }

private:
    [[nodiscard]] bool precedesByEveryField(const Note& other) const;
};

static_assert(sizeof(Note) == 48);

} // namespace cw
