#pragma once

#include <QIcon>

namespace cw {

/// resources/icons/`name`.svg, drawn at whatever size it is shown.
[[nodiscard]] QIcon themeIcon(const QString& name);

} // namespace cw
