#pragma once

#include "core/model/project.h"

#include <QString>

namespace cw {

/// A short name, without an extension, that any system allows a file to have.
[[nodiscard]] QString fileNameFrom(const QString& title);
/// The same for a file that holds the whole song. Of several difficulties, it names none.
[[nodiscard]] QString fileNameFor(const Project& project);

} // namespace cw
