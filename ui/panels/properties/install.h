#pragma once

#include <functional>

class QWidget;

namespace cw {

class Workbench;

/// The panel "properties", with a page each for the song, the chart and the selected notes.
void installProperties(Workbench& workbench);

/// Adds a widget of another feature to the foot of the Notes page, before or after `installProperties`.
/// `create` is called once the panel is built. The widget shows and hides itself.
void addNoteProperties(Workbench& workbench, std::function<QWidget*()> create);

} // namespace cw
