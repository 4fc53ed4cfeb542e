#include "ui/panels/properties/property_page.h"

#include "core/model/text.h"
#include "ui/panels/common/live_panel.h"
#include "ui/session/typed_text.h"

#include <QFormLayout>
#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace cw {

ValueEdit::ValueEdit(Workbench& workbench, std::function<void(const QString&)> apply)
    : m_workbench(workbench), m_apply(std::move(apply))
{
    setMaxLength(std::numeric_limits<int>::max());
    connect(&workbench, &Workbench::typingEnded, this, &ValueEdit::commit);
    connect(this, &QLineEdit::editingFinished, this, &ValueEdit::commit);
    connect(this, &QLineEdit::returnPressed, &workbench, &Workbench::focusTimeline);
}

void ValueEdit::setValue(const QString& value)
{
    m_value = value;
    if (!isModified() && m_composing.isEmpty() && text() != value)
        revert();
}

void ValueEdit::commit()
{
    if (!isModified() && m_composing.isEmpty())
        return;
    setModified(false);
    // An input method may hand over its last syllable only after the song has been saved.
    const QString shown = text().insert(cursorPosition(), m_composing);
    // The project's value comes back in a moment, whether or not it took this one.
    if (m_workbench.session() && shown != m_value)
        m_apply(m_value = shown);
}

void ValueEdit::revert()
{
    m_composing.clear();
    setText(m_value);
    setCursorPosition(0);
}

bool ValueEdit::event(QEvent* event)
{
    if (event->type() == QEvent::InputMethod)
        m_composing = static_cast<QInputMethodEvent*>(event)->preeditString();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        const bool isHandled = QLineEdit::event(event);
        if (event->type() == QEvent::FocusOut && window()->focusWidget() != this)
            setCursorPosition(0); // A long text then shows its start again.
        return isHandled;
    }
    if (event->type() == QEvent::KeyPress) {
        revert();
        m_workbench.focusTimeline();
    }
    event->accept();
    return true;
}

/// The buttons inside the field are no tab stops, so the menu key must lead to what they do.
void ValueEdit::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

PropertyPage::PropertyPage(Workbench& workbench) : m_workbench(workbench), m_form(new QFormLayout)
{
    auto* content = new QWidget;
    content->setLayout(m_form);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PropertyPage::addRow(const QString& caption, QWidget* field)
{
    field->setAccessibleName(caption);
    m_form->addRow(captionLabel(caption), field);
}

ValueEdit* PropertyPage::addValue(const QString& id, const QString& caption,
                                  std::function<void(const QString&)> apply)
{
    auto* edit = new ValueEdit(m_workbench, std::move(apply));
    edit->setObjectName(id);
    addRow(caption, edit);
    return edit;
}

double typedNumber(const QString& text)
{
    return parseNumber(plainDigits(text).toStdString()).value_or(std::numeric_limits<double>::quiet_NaN());
}

} // namespace cw
