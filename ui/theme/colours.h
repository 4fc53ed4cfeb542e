#pragma once

#include "core/model/layout.h"
#include "core/model/sound.h"

#include <QColor>

namespace cw {

namespace colours {

inline constexpr QRgb window = 0xff22252c;
inline constexpr QRgb base = 0xff191b21;
inline constexpr QRgb control = 0xff31353f;
inline constexpr QRgb border = 0xff3b404c;
inline constexpr QRgb field = 0xff111317; ///< Behind notes and plots.
inline constexpr QRgb text = 0xffdde1e8;
inline constexpr QRgb dimText = 0xff8d95a5;
inline constexpr QRgb accent = 0xff4f9df7;
inline constexpr QRgb selection = 0xffffd84a;
inline constexpr QRgb playhead = 0xff53e08c;
inline constexpr QRgb bookmark = 0xffb59cf2;
inline constexpr QRgb error = 0xfff2606a;
inline constexpr QRgb warning = 0xfff0b04a;
inline constexpr QRgb barLine = 0xff7b8496;
inline constexpr QRgb beatLine = 0xff3a404d;
inline constexpr QRgb snapLine = 0xff252932;
inline constexpr QRgb backgroundNote = 0xff7d8aa3;

} // namespace colours

[[nodiscard]] QRgb laneColour(LaneRole role);
/// The sound's own colour, else one that follows from its group or, with no group, from its name's first
/// word.
[[nodiscard]] QRgb soundColour(const Sound& sound);
/// For a `noteValue`: 4 is red, 8 blue, 12 purple, 16 yellow, as in dance games.
[[nodiscard]] QRgb noteValueColour(std::int64_t value);
/// `amount` of the way from `from` to `to`, opaque.
[[nodiscard]] QRgb blend(QRgb from, QRgb to, double amount);

/// Sets the application's style and palette.
void applyTheme();

} // namespace cw
