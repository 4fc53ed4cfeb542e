#pragma once

#include "core/model/diagnostic.h"
#include "core/model/project.h"

#include <span>

// The texts through which BMS editors and slicers hand each other notes. They name lanes by BMS channel and
// sounds by `#WAV` id, which here is the chart's id for a sound, or else its `SoundId`.

namespace cw {

enum class ClipboardFormat : std::uint8_t { Bmse, Ibmsc };

/// Positions count from the start of the measure that holds the first item, so paste them at a bar line.
struct ClipboardItems {
    std::vector<Note> notes;   ///< Sorted. A note whose lane the layout lacks is in the background.
    std::vector<Event> events; ///< Sorted.
    Diagnostics problems;      ///< What could not be read as it was meant.
};

[[nodiscard]] bool isClipboardText(std::string_view text);
/// Throws `Error` unless `isClipboardText`. A sound that is not in the project yet takes the next ids there.
[[nodiscard]] ClipboardItems readClipboardText(std::string_view text, const Chart& chart);
/// For notes and events of `chart`, at their positions in it. BMSE's text rounds to 192nds and has no mines.
[[nodiscard]] std::string writeClipboardText(ClipboardFormat format, const Chart& chart,
                                             std::span<const Note> notes, std::span<const Event> events);

} // namespace cw
