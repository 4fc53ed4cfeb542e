#pragma once

#include <QString>

namespace cw {

/// A short name, without an extension, that any system allows a file to have.
[[nodiscard]] QString fileNameFrom(const QString& title);

} // namespace cw
