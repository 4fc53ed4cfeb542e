#pragma once

#include "core/formats/format.h"

#include <string_view>

namespace cw {

[[nodiscard]] ReadResult readQuaver(std::string_view bytes, const ReadOptions& options);

} // namespace cw
