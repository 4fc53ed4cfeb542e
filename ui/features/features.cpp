#include "ui/features/features.h"

#include "ui/branches/install.h"
#include "ui/difficulties/install.h"
#include "ui/draft/install.h"
#include "ui/editing/install.h"
#include "ui/export/install.h"
#include "ui/files/install.h"
#include "ui/help/install.h"
#include "ui/language/install.h"
#include "ui/midi/install.h"
#include "ui/new_song/install.h"
#include "ui/panels/problems/install.h"
#include "ui/panels/properties/install.h"
#include "ui/panels/sounds/install.h"
#include "ui/panels/statistics/install.h"
#include "ui/picture/install.h"
#include "ui/playback/install.h"
#include "ui/preview/install.h"
#include "ui/release/install.h"
#include "ui/stems/install.h"
#include "ui/tempo/install.h"

namespace cw {

void installAllFeatures(Workbench& workbench)
{
    // A feature may use those before it, and panels that share a place are tabbed in this order.
    installFiles(workbench);
    installHelp(workbench);
    installEditing(workbench);
    installDifficulties(workbench);
    installDraft(workbench);
    installSounds(workbench);
    installPlayback(workbench);
    installProperties(workbench);
    installProblems(workbench);
    installStatistics(workbench);
    installPreview(workbench);
    installBranches(workbench);
    installMidi(workbench);
    installStems(workbench);
    installTempo(workbench);
    installNewSong(workbench);
    installExport(workbench);
    installRelease(workbench);
    installPicture(workbench);
    installLanguage(workbench);
}

} // namespace cw
