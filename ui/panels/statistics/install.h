#pragma once

namespace cw {

class Workbench;

/// The panel "statistics".
void installStatistics(Workbench& workbench);

} // namespace cw
