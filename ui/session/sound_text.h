#pragma once

#include "core/model/sound.h"

#include <QString>

namespace cw {

/// What the window calls a sound: "kick.wav", "Closed Hi-Hat", "F#4 · 0.21 s · Flute".
[[nodiscard]] QString soundText(const Sound& sound);
/// The little that fits on a note: "kick", "Hi-Hat", "F#4".
[[nodiscard]] QString shortSoundText(const Sound& sound);

} // namespace cw
