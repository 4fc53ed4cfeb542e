#pragma once

#include <QStringList>

namespace cw {

/// A number in ASCII. A Japanese input method types "１５０。５" on the keys of "150.5".
[[nodiscard]] QString plainDigits(const QString& typed);

/// The words of a search, which an input method separates with an ideographic space.
[[nodiscard]] QStringList searchWords(const QString& typed);

} // namespace cw
