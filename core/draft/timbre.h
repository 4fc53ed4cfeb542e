#pragma once

#include "core/audio/samples.h"

#include <optional>

namespace cw {

struct Timbre {
    double decibels = -100;      ///< Of its loudest moment, against full scale.
    double sustainSeconds = 0;   ///< For how long it stays near that.
    std::optional<double> pitch; ///< As a MIDI note number; empty for noise.
};

[[nodiscard]] Timbre timbreOf(const Clip& clip);

} // namespace cw
