#pragma once

#include "ui/session/workbench.h"

namespace cw {

/// For a clip from another song: offers to copy the files that it plays and shows into the folder of the song
/// in front, and gives the clip their names there. Returns false if the user declines.
[[nodiscard]] bool bringFilesOf(Project& clip, Workbench& workbench);

} // namespace cw
