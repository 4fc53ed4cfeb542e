#pragma once

#include "core/formats/bmson/bmson_file.h"
#include "core/formats/common/tally.h"

namespace cw::bmson {

/// The layout that a `mode_hint` names, if there is one.
[[nodiscard]] std::optional<Shared<Layout>> layoutOfMode(std::string_view modeHint);

[[nodiscard]] Header headerOf(const Info& info, const NoteList& notes);
/// `original` is what the chart was read with: its values stay wherever they still mean the same.
[[nodiscard]] Info infoOf(const Project& project, const Chart& chart, const Info& original, Tally& losses);

} // namespace cw::bmson
