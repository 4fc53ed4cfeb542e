#pragma once

#include "core/model/diagnostic.h"

#include <QString>

#include <functional>

namespace cw::test {

/// What the `Error` that `job` throws says; empty if it throws none.
[[nodiscard]] std::optional<Diagnostic> faultOf(const std::function<void()>& job);
/// Only its code.
[[nodiscard]] QString refusalOf(const std::function<void()>& job);

} // namespace cw::test
