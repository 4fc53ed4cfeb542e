#pragma once

#include <QStringList>

class QWidget;

namespace cw::test {

/// Goes through a panel or a dialog with Tab. Returns a line for each control that has no accessible name, is
/// not reached, comes out of reading order, or does not show that it has the focus, and for each label that
/// is cut short.
[[nodiscard]] QStringList faultsOfControlsIn(QWidget& root);

} // namespace cw::test
