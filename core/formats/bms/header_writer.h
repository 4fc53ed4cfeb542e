#pragma once

#include "core/formats/bms/cells.h"
#include "core/formats/bms/numbering.h"
#include "core/formats/bms/patch.h"

namespace cw::bms {

/// Rewrites the headers and definitions that differ. Returns false if the file's encoding cannot hold one.
[[nodiscard]] bool patchHeaders(Patch& patch, const Source& source, const Reading& old,
                                const Numbered& wanted, const std::vector<NewDefinition>& definitions,
                                Tally& losses);

} // namespace cw::bms
