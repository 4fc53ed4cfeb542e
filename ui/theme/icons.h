#pragma once

#include "ui/theme/colours.h"

#include <QIcon>

namespace cw {

/// resources/icons/`name`.svg, drawn at whatever size it is shown and in the theme in use. Its plain lines
/// take `ink`.
[[nodiscard]] QIcon themeIcon(const QString& name, Ink ink = &Colours::text);

} // namespace cw
