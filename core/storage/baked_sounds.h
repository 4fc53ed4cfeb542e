#pragma once

#include "core/storage/format_registry.h"
#include "core/storage/save_project.h"

#include <set>

namespace cw {

/// Turns what `format` cannot play in the project's first chart into plain files and notes, and adds to the
/// plan those files that are not beside its target already. Returns the names of all of them.
std::set<std::string> planBakedSounds(Project& project, const FileFormat& format, const SaveOptions& options,
                                      SavePlan& plan, Progress& progress);

} // namespace cw
