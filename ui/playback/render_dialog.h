#pragma once

namespace cw {

class Player;
class Workbench;

/// Asks what to render and where, and renders it with progress. Throws `Error`.
void renderWithDialog(Workbench& workbench, const Player& player);

} // namespace cw
