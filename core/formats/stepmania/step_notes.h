#pragma once

#include "core/formats/common/tally.h"
#include "core/formats/stepmania/step_timing.h"

namespace cw::stepmania {

struct StepNotes {
    Shared<Layout> layout;
    NoteList notes;
};

/// Reads the rows of a `#NOTES` tag. `keySounds` are those that `[0]`, `[1]`, … stand for.
[[nodiscard]] StepNotes readNotes(const Tags& chart, const StepTiming& timing,
                                  const std::vector<SoundId>& keySounds, const std::string& fileName,
                                  Tally& findings);

} // namespace cw::stepmania
