#pragma once

namespace cw {

class Workbench;

/// Adds "Draft a chart…" to the Song menu.
void installDraft(Workbench& workbench);

} // namespace cw
