#include "ui/features/features.h"

#include "ui/branches/install.h"
#include "ui/files/install.h"
#include "ui/panels/problems/install.h"
#include "ui/panels/properties/install.h"
#include "ui/panels/sounds/install.h"
#include "ui/panels/statistics/install.h"
#include "ui/playback/install.h"

namespace cw {

void installAllFeatures(Workbench& workbench)
{
    // A feature may use those before it, and panels that share a place are tabbed in this order.
    installFiles(workbench);
    installSounds(workbench);
    installPlayback(workbench);
    installProperties(workbench);
    installProblems(workbench);
    installStatistics(workbench);
    installBranches(workbench);
}

} // namespace cw
