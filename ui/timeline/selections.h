#pragma once

#include "core/edit/draft.h"

namespace cw {

[[nodiscard]] Selection united(const Selection& left, const Selection& right);
/// What is in one of the two, and not in both.
[[nodiscard]] Selection toggled(const Selection& left, const Selection& right);

} // namespace cw
