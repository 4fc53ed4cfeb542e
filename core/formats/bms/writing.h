#pragma once

#include "core/formats/bms/channels.h"
#include "core/formats/bms/losses.h"
#include "core/model/project.h"

namespace cw::bms {

struct Written {
    Origin origin; ///< The new file.
    LaneMap lanes;
    std::vector<SoundId> soundByBmsId;
    SoundId silentId = noSound;
    Tally losses;
};

[[nodiscard]] Written writeChart(const Project& project, const Chart& chart, const std::string& fileName);

/// What turns one list into the other, if it does not matter which column a background note is in.
[[nodiscard]] NoteChanges changesApartFromColumns(const NoteList& before, const NoteList& after);

} // namespace cw::bms
