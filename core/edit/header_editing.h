#pragma once

#include "core/edit/draft.h"

#include <optional>

// Edits of the song's and the chart's fields. An absent value removes the field. A value that the field
// cannot take is refused with an `Error` that says what it takes.

namespace cw {

/// Why `value` does not suit `field`, and what would; empty if it does. Any field may be left blank.
[[nodiscard]] std::optional<std::string> fieldFault(Field field, std::string_view value);

/// Whether the chart has a value of its own for a field that belongs to the song.
[[nodiscard]] bool overridesSong(const Chart& chart, Field field);

/// Charts that override the field keep their own values.
void setSongField(Draft& draft, Field field, std::optional<std::string> value);
/// For a field that belongs to the song this makes an override, and an absent value ends it. A chart's
/// name also replaces the one in its title, as in "Song [Another]".
void setChartField(Draft& draft, Field field, std::optional<std::string> value);
/// Changes the value that the chart shows, where it is kept: in the chart or in the song.
void setField(Draft& draft, Field field, std::optional<std::string> value);

/// The tempo that the chart starts at, in BPM.
void setInitialTempo(Draft& draft, double bpm);
/// How many seconds into the music measure 0 starts.
void setMusicOffset(Draft& draft, double seconds);

} // namespace cw
