#pragma once

#include "core/formats/common/tally.h"
#include "core/formats/format.h"

namespace cw {

/// The file as UTF-8 with LF line ends. It is read in the encoding that the user names, else in that of its
/// byte-order mark, else as UTF-8.
[[nodiscard]] std::string sourceText(std::string_view bytes, const ReadOptions& options, Tally& findings);

/// With LF for each CRLF and each lone CR.
[[nodiscard]] std::string withLineFeeds(std::string text);

/// The line, from 1, that holds the byte at `offset`.
[[nodiscard]] int lineAt(std::string_view text, std::size_t offset);

/// The trimmed parts between separators; text without any is one part.
[[nodiscard]] std::vector<std::string_view> splitTrimmed(std::string_view text, char separator);

/// Throws `Error` if `count` is above `limit`. `things` is a plural: "notes".
void enforceLimit(double count, double limit, std::string_view things, const std::string& file);

} // namespace cw
