#pragma once

#include "core/edit/draft.h"

namespace cw {

/// For each sound of the table, whether only `notes` of the chart in view play it, along with their
/// counterparts in the charts that follow. Such a sound can be changed in place.
[[nodiscard]] std::vector<bool> soundsOwnedBy(const Draft& draft, const NoteList& notes);

} // namespace cw
