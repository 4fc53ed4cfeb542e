#pragma once

namespace cw {

class Workbench;

/// Adds everything that the editor ships with.
void installAllFeatures(Workbench& workbench);

} // namespace cw
