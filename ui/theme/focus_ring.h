#pragma once

class QObject;
class QWidget;

namespace cw {

/// Check boxes, radio buttons and tabs do not: the style marks their text instead.
[[nodiscard]] bool takesFocusRing(const QWidget* widget);
/// For as long as `owner` lives, outlines the field that has the focus, or any control that the keyboard led
/// to.
void ringTheFocus(QObject& owner);

} // namespace cw
