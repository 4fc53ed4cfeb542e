#pragma once

#include "core/formats/format.h"

namespace cw {

/// Reads a Standard MIDI File of type 0 or 1. Each note arrives in the background with a `MidiVoice`; each
/// track is a group of sounds with its own run of columns. The diagnostics list what was not kept.
[[nodiscard]] ReadResult readMidi(std::string_view bytes, const ReadOptions& options);

/// Writes the chart's MIDI voices as a file of type 1, with one track for each group.
[[nodiscard]] WriteResult writeMidi(const Project& project, const WriteOptions& options);

} // namespace cw
