#pragma once

#include "core/model/layout.h"
#include "core/model/sound.h"

#include <QColor>
#include <QPalette>

#include <array>
#include <functional>

class QWidget;

namespace cw {

enum class Theme : std::uint8_t { Dark, Light };

/// The colours of one theme.
struct Colours {
    Theme theme = Theme::Dark;
    QRgb window = 0;
    QRgb base = 0;
    QRgb control = 0;
    QRgb border = 0;
    QRgb field = 0;     ///< Behind notes and plots.
    QRgb highlight = 0; ///< Behind a chosen row or chosen text.
    QRgb text = 0;
    QRgb dimText = 0;
    QRgb faintText = 0; ///< For what is off or cannot be used.
    QRgb accent = 0;
    QRgb selection = 0; ///< Fills selected notes; too bright for text.
    QRgb playhead = 0;
    QRgb bookmark = 0;
    QRgb error = 0;
    QRgb warning = 0;
    QRgb barLine = 0;
    QRgb beatLine = 0;
    QRgb snapLine = 0;
    QRgb backgroundNote = 0;
    std::array<QRgb, 6> lanes{};

    [[nodiscard]] QRgb lane(LaneRole role) const { return lanes.at(static_cast<std::size_t>(role)); }
    /// A colour that was picked for a dark ground, such as a sound's, as it shows on this theme's.
    [[nodiscard]] QRgb adapted(QRgb colour) const;
};

/// One of the colours, whatever the theme: `&Colours::warning`.
using Ink = QRgb Colours::*;

[[nodiscard]] const Colours& coloursOf(Theme theme);
/// Those of the theme in use. Any thread may ask.
[[nodiscard]] const Colours& colours();

/// Foreground roles, with which a label follows the theme.
inline constexpr QPalette::ColorRole dimRole = QPalette::PlaceholderText;
inline constexpr QPalette::ColorRole warningRole = QPalette::LinkVisited;
inline constexpr QPalette::ColorRole errorRole = QPalette::BrightText;

/// The sound's own colour, else one that follows from its group or, with no group, from its name's first
/// word. It is not yet `adapted`.
[[nodiscard]] QRgb soundColour(const Sound& sound);
/// For a `noteValue`: 4 is red, 8 blue, 12 purple, 16 yellow, as in dance games.
[[nodiscard]] QRgb noteValueColour(std::int64_t value);
/// `amount` of the way from `from` to `to`, opaque.
[[nodiscard]] QRgb blend(QRgb from, QRgb to, double amount);
/// The WCAG ratio, from 1 to 21.
[[nodiscard]] double contrast(QRgb one, QRgb other);
/// Black or white, whichever reads better on `fill`.
[[nodiscard]] QRgb labelColourOn(QRgb fill);

/// Sets the application's style, and the theme that was chosen last.
void applyTheme();
/// Switches every window to `theme`, and remembers that.
void chooseTheme(Theme theme);
/// For a widget that keeps colours or pictures, which `renew` must make again.
void onThemeChange(QWidget& widget, std::function<void()> renew);

} // namespace cw
