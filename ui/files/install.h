#pragma once

namespace cw {

class Workbench;

/// New, Open, Save and the rest of the File menu, the close guard, reloading, and recovery copies.
void installFiles(Workbench& workbench);

} // namespace cw
