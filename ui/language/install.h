#pragma once

namespace cw {

class Workbench;

/// The choice of language, in the View menu.
void installLanguage(Workbench& workbench);

} // namespace cw
