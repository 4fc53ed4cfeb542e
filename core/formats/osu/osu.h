#pragma once

#include "core/formats/format.h"

#include <string_view>

namespace cw {

/// Imports an osu!mania difficulty, and refuses those of osu!'s other modes.
[[nodiscard]] ReadResult readOsu(std::string_view bytes, const ReadOptions& options);
/// osu! plays whole files only: slices and MIDI voices are left silent and listed as lost.
[[nodiscard]] WriteResult writeOsu(const Project& project, const WriteOptions& options);

} // namespace cw
