#pragma once

#include "core/model/measures.h"

#include <QString>

namespace cw {

/// The measure and the exact part of it: "012 + 3/16".
[[nodiscard]] QString positionText(const Measures& measures, Position position);
/// "1:23.456".
[[nodiscard]] QString timeText(double seconds);

} // namespace cw
