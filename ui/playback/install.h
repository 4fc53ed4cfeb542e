#pragma once

#include "ui/playback/sound_card.h"

namespace cw {

class Workbench;

/// Adds the `Player`, the Play menu, the mixer and rendering. Install it before the features that use the
/// player.
void installPlayback(Workbench& workbench);
/// The same, with something else in place of the system's sound devices.
void installPlaybackWith(Workbench& workbench, SoundCardFactory makeCard);

} // namespace cw
