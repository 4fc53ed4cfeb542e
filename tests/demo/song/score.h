#pragma once

#include "core/model/sound.h"
#include "core/model/timing.h"

#include <vector>

namespace cw::demo {

/// In the order of their background columns.
enum class Part : std::uint8_t { Melody, Bass, Kick, Snare, HiHat, Crash, Chords, Strings };

struct ScoreNote {
    Part part = Part::Melody;
    Position position;
    Position length;
    int pitch = 0;
    int velocity = 0;
    int chordTone = 0; ///< From the lowest.
};

struct Score {
    Timing timing;
    std::vector<std::pair<int, const char*>> sections; ///< The first measure and the name of each.
    std::vector<ScoreNote> notes;                      ///< Measure by measure, part by part.
};

[[nodiscard]] Score composeScore();
[[nodiscard]] Sound soundOf(const ScoreNote& note, const Timing& timing);

} // namespace cw::demo
