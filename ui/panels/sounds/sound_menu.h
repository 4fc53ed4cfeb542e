#pragma once

#include "ui/panels/sounds/sound_commands.h"

class QMenu;

namespace cw {

/// The actions of the Sound menu.
void addSoundActions(Workbench& workbench);
/// What can be done with these sounds, which may be none, and with the table. `group` is that of a heading.
void fillSoundMenu(QMenu& menu, Workbench& workbench, const std::vector<SoundId>& ids, const QString& group);

} // namespace cw
