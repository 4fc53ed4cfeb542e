#pragma once

#include "core/audio/samples.h"
#include "core/edit/draft.h"

// Gives MIDI voices the sound of a real instrument. A "note sheet" holds each distinct voice alone; a DAW
// renders it to one file, and each voice becomes a slice of that file.

namespace cw {

/// How long a voice is left to ring after its release.
inline constexpr double sheetTailSeconds = 2;

/// A project to write as a MIDI file, with the voices of `notes` one after another, group by group. Throws
/// `Error` if there are none, or if the render would be too long to read.
[[nodiscard]] Project noteSheet(const Project& project, std::span<const NoteList> notes);

struct VoiceSwap {
    std::size_t swapped = 0;
    std::size_t silent = 0; ///< Silent in the render, so left as voices.
};

/// Swaps each voice that `sheet` holds for its part of `render`, in every chart and with every lane kept.
/// The sheet is the file that the DAW was given, so edits made since then do no harm. Throws `Error` if the
/// render does not fit it.
VoiceSwap swapVoicesForRender(Draft& draft, const Project& sheet, const std::string& renderName,
                              const Clip& render);

} // namespace cw
