#pragma once

#include "core/formats/format.h"
#include "core/model/text.h"
#include "tests/support/suite.h"

namespace cw::test {

using ReadFunction = ReadResult (*)(std::string_view, const ReadOptions&);

/// The codes, sorted and with spaces between.
[[nodiscard]] QString codesOf(const Diagnostics& diagnostics);
/// "code:line" of the error that reading throws; empty if it throws none.
[[nodiscard]] QString refusalOf(ReadFunction read, std::string_view text);
/// "count/lane", with "+length" after a hold and "bg" as the lane of the background, for each note.
[[nodiscard]] QString placesOf(const Chart& chart);
/// "count=value" for each event of one kind.
[[nodiscard]] QString eventsOf(const Chart& chart, EventKind kind);
/// The names of the ways to save `text` that make it read differently. `keys` are tried in other letter
/// cases.
[[nodiscard]] QString misreadVariants(ReadFunction read, const QString& text, const QStringList& keys);

[[nodiscard]] inline bool isNear(double value, double expected, double tolerance = 1e-9)
{
    return std::abs(value - expected) <= tolerance;
}

} // namespace cw::test
