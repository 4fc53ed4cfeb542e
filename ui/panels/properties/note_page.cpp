#include "ui/panels/properties/note_page.h"

#include "core/edit/kind_editing.h"
#include "ui/panels/common/live_panel.h"
#include "ui/theme/icons.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace cw {

NotePage::NotePage(Workbench& workbench, std::function<void()> edited)
    : PropertyPage(workbench),
      m_edited(std::move(edited)),
      m_advice(adviceLabel(tr("Select notes to see and change their exact values."))),
      m_holdStyle(new QComboBox)
{
    m_advice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    form().addRow(m_advice);
    addEditable(NoteValue::Position, "position", tr("Position"),
                tr("The measure and the part of it, as in 12 + 3/16. All selected notes move together."));
    addReadOnly(NoteValue::Count, "count", tr("Count"));
    addReadOnly(NoteValue::Time, "time", tr("Time"));
    addReadOnly(NoteValue::Lane, "lane", tr("Lane"));
    addEditable(NoteValue::Length, "hold_length", tr("Length"),
                tr("In 4/4 measures, as in 3/16; 0 makes a tap."));
    addReadOnly(NoteValue::Sound, "sound", tr("Sound"));
    addEditable(NoteValue::Volume, "volume", tr("Volume %"), tr("From 0 to 100."));
    addEditable(NoteValue::Damage, "damage", tr("Damage %"), tr("How much of the gauge the mine takes."));
    addHoldStyle();

    QAction* assign = m_edits[NoteValue::Sound]->addAction(themeIcon("write"), QLineEdit::TrailingPosition);
    assign->setText(tr("Give these notes the sound that is picked in the sound list"));
    connect(assign, &QAction::triggered, this, [this, &workbench] {
        edit(tr("Set sound"),
             [&](Draft& draft) { setSelectionSound(draft, workbench.session()->currentSound()); });
    });
    // Half-typed text was meant for the notes that were selected before.
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        for (const auto& [value, each] : m_edits) {
            if (each->isModified())
                each->revert();
        }
    });
    present({});
}

void NotePage::addEditable(NoteValue value, const QString& id, const QString& caption, const QString& toolTip)
{
    m_edits[value] = addValue(id, caption, [this, value, caption](const QString& text) {
        edit(tr("Set %1").arg(caption.section(' ', 0, 0).toLower()),
             [&](Draft& draft) { setNoteValue(draft, value, text); });
    });
    m_edits[value]->setToolTip(toolTip);
    m_edits[value]->setPlaceholderText(tr("various"));
}

void NotePage::addReadOnly(NoteValue value, const QString& id, const QString& caption)
{
    addEditable(value, id, caption, {});
    m_edits[value]->setReadOnly(true);
    m_edits[value]->setFocusPolicy(Qt::TabFocus);
    QPalette clear;
    clear.setColor(QPalette::Base, Qt::transparent);
    m_edits[value]->setPalette(clear);
    m_edits[value]->setFrame(false);
    m_edits[value]->setTextMargins(2, 2, 2, 2);
}

void NotePage::addHoldStyle()
{
    m_holdStyle->setObjectName("note_hold_style");
    m_holdStyle->setPlaceholderText(tr("various"));
    m_holdStyle->addItems({tr("As the chart"), tr("Long"), tr("Charge"), tr("Hell charge")});
    m_holdStyle->setFocusPolicy(Qt::StrongFocus);
    addRow(tr("Hold style"), m_holdStyle);
    connect(m_holdStyle, &QComboBox::activated, this, [this](int style) {
        edit(tr("Set hold style"),
             [&](Draft& draft) { setNoteValue(draft, NoteValue::HoldStyle, QString::number(style)); });
    });
}

void NotePage::addSection(QWidget* section)
{
    form().addRow(section);
}

void NotePage::edit(const QString& label, const Operation& operation)
{
    workbench().session()->edit(label, operation);
    m_edited();
}

void NotePage::present(const NoteValues& values)
{
    const auto textOf = [&](NoteValue value) { return values.texts.at(static_cast<std::size_t>(value)); };
    form().setRowVisible(m_advice, values.notes == 0);
    for (const auto& [value, each] : m_edits) {
        form().setRowVisible(each, textOf(value).has_value());
        each->setValue(textOf(value).value_or(""));
    }
    const std::optional<QString> style = textOf(NoteValue::HoldStyle);
    form().setRowVisible(m_holdStyle, style.has_value());
    m_holdStyle->setCurrentIndex(style && !style->isEmpty() ? style->toInt() : -1);
}

} // namespace cw
