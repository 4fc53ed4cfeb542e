#include "ui/timeline/inline_editor.h"

#include "core/model/text.h"
#include "ui/session/typed_text.h"

#include <QKeyEvent>
#include <QToolTip>

namespace cw {

InlineEditor::InlineEditor(QWidget* parent, const QRect& box, const QString& text, Commit commit)
    : QLineEdit(text, parent), m_commit(std::move(commit))
{
    const int height = sizeHint().height();
    setGeometry(box.left(),
                std::clamp(box.center().y() - height / 2, 0, std::max(0, parent->height() - height)), 96,
                height);
    selectAll();
    show();
    setFocus();
}

QString InlineEditor::tryCommit()
{
    // The edit may move the focus, which must not commit a second time.
    Commit commit = std::exchange(m_commit, nullptr);
    QString refusal = commit ? commit(plainDigits(text())) : QString();
    if (!refusal.isEmpty())
        m_commit = std::move(commit);
    return refusal;
}

void InlineEditor::finish()
{
    if (isModified())
        std::ignore = tryCommit();
    dismiss();
}

void InlineEditor::dismiss()
{
    m_commit = nullptr;
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
    deleteLater();
}

void InlineEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        dismiss();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (const QString refusal = tryCommit(); refusal.isEmpty())
            dismiss();
        else
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), refusal, this);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step(key == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void InlineEditor::wheelEvent(QWheelEvent* event)
{
    step(event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep, event->modifiers());
}

void InlineEditor::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void InlineEditor::step(int steps, Qt::KeyboardModifiers modifiers)
{
    if (const auto value = parseNumber(text().toStdString())) {
        setText(QString::number(*value + steps * (modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1), 'g', 12));
        setModified(true);
    }
}

} // namespace cw
