#include "ui/editing/form_dialog.h"

#include "ui/editing/action_group.h"
#include "ui/panels/common/live_panel.h"
#include "ui/session/sound_text.h"
#include "ui/theme/colours.h"

#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSpinBox>
#include <QStringListModel>

namespace cw {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent),
      m_column(new QVBoxLayout(this)),
      m_form(new QFormLayout),
      m_faultLabel(captionLabel({}))
{
    setWindowTitle(title);
    m_faultLabel->setForegroundRole(errorRole);
    m_faultLabel->setObjectName("fault");
    m_faultLabel->setWordWrap(true);
    m_faultLabel->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(acceptText, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_column->addLayout(m_form, 1);
    m_column->addWidget(m_faultLabel);
    m_column->addWidget(buttons);
    widenTo(380);
}

void FormDialog::widenTo(int width)
{
    m_column->addStrut(width);
}

void FormDialog::addField(const char* name, const QString& label, QWidget* field)
{
    field->setObjectName(name);
    if (label.isEmpty())
        m_form->addRow(field);
    else
        m_form->addRow(label, field);
    if (!focusWidget() && field->focusPolicy() != Qt::NoFocus)
        field->setFocus();
}

QSpinBox* FormDialog::addNumber(const char* name, const QString& label, int value, int least, int most)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->selectAll();
    return add(name, label, box);
}

QLineEdit* FormDialog::addText(const char* name, const QString& label, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->selectAll();
    return add(name, label, field);
}

QComboBox* FormDialog::addChoice(const char* name, const QString& label, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    return add(name, label, box);
}

void FormDialog::addRemark(const QString& text)
{
    QLabel* remark = captionLabel(text);
    remark->setWordWrap(true);
    m_form->addRow(remark);
}

bool FormDialog::ask(std::function<QString()> fault)
{
    m_fault = std::move(fault);
    return exec() == Accepted;
}

void FormDialog::accept()
{
    m_faultLabel->setText(m_fault ? m_fault() : QString());
    m_faultLabel->setVisible(!m_faultLabel->text().isEmpty());
    if (m_faultLabel->text().isEmpty())
        QDialog::accept();
}

void FormDialog::hideFault()
{
    m_faultLabel->hide();
}

SoundBox::SoundBox(const Project& project, SoundId chosen, const QString& noneText) : m_sounds{noSound}
{
    QStringList names{noneText};
    QHash<QString, int> uses;
    for (SoundId id = 1; id < project.sounds->size(); ++id) {
        if (!project.sound(id).isDefined())
            continue;
        const QString name = soundText(project.sound(id));
        const int use = ++uses[name];
        names += use == 1 ? name : QString("%1 (%2)").arg(name, QString::number(use));
        m_sounds.push_back(id);
    }
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(24);
    static_cast<QListView*>(view())->setUniformItemSizes(true);
    setModel(new QStringListModel(names, this));
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    const auto row = std::ranges::find(m_sounds, chosen);
    setCurrentIndex(row == m_sounds.end() ? 0 : static_cast<int>(row - m_sounds.begin()));
    lineEdit()->selectAll();
}

std::optional<SoundId> SoundBox::sound() const
{
    const int row = currentText() == itemText(currentIndex())
                        ? currentIndex()
                        : findText(currentText().trimmed(), Qt::MatchFixedString);
    return row < 0 ? std::nullopt : std::optional(m_sounds[row]);
}

QString SoundBox::fault() const
{
    return sound()
               ? QString()
               : Editing::tr("The song has no sound called “%1”. Pick one from the list.").arg(currentText());
}

} // namespace cw
