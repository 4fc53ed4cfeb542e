#pragma once

#include "core/formats/format.h"

#include <string_view>

namespace cw {

/// Imports a `.sm` or `.ssc` file. Each of its charts becomes a chart of the project.
[[nodiscard]] ReadResult readStepMania(std::string_view bytes, const ReadOptions& options);

} // namespace cw
