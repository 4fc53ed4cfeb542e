#pragma once

#include <QLineEdit>

#include <functional>

namespace cw {

/// A text field over the timeline for one value. Enter or leaving it sets the value, Escape drops it, and the
/// wheel and the arrow keys step a number. It deletes itself when done.
class InlineEditor : public QLineEdit {
public:
    /// Returns why the text is refused, or nothing once it has taken effect.
    using Commit = std::function<QString(const QString&)>;

    InlineEditor(QWidget* parent, const QRect& box, const QString& text, Commit commit);

    /// Sets the value if it is valid, and closes.
    void finish();
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void step(int steps, Qt::KeyboardModifiers modifiers);
    [[nodiscard]] QString tryCommit();

    Commit m_commit;
};

} // namespace cw
