#pragma once

#include "ui/session/workbench.h"

namespace cw {

/// Lists the recovery copies that no running editor has, to restore or discard. Returns false if there are
/// none, and then shows nothing.
bool offerRecovery(Workbench& workbench);

/// Lists the earlier saves of the tab's file, to restore or to open beside it. Throws `Error`.
void browseEarlierSaves(Workbench& workbench, Session& session);

} // namespace cw
