#pragma once

#include <QWidget>

namespace cw::test {

/// Clicks the button of that object name, or of that text without its `&`.
void clickButton(QWidget& parent, const QString& name);
/// Types a path into a file dialog, and presses Return.
void chooseFile(QWidget& dialog, const QString& path);
/// Gives a window the keyboard, as a window manager would, and waits until it has it.
void activate(QWidget& window);

} // namespace cw::test
