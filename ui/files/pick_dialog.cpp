#include "ui/files/pick_dialog.h"

#include "ui/files/questions.h"

#include <QDateTime>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cw {

PickDialog::PickDialog(QWidget* parent, const QString& title, const QString& text, const QStringList& columns)
    : QDialog(parent), m_table(new QTreeWidget), m_buttons(new QDialogButtonBox)
{
    setWindowTitle(title);
    resize(660, 320);
    m_table->setHeaderLabels(columns);
    m_table->setAccessibleName(title);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(static_cast<int>(columns.size()) - 1, QHeaderView::Stretch);
    m_table->setStyleSheet("QTreeView::item { padding: 3px 16px 3px 2px; }");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(text));
    layout->addWidget(m_table);
    layout->addWidget(m_buttons);
}

void PickDialog::addChoice(const QString& text, int result)
{
    const bool isFirst = m_buttons->buttons().isEmpty();
    QPushButton* button =
        m_buttons->addButton(text, isFirst ? QDialogButtonBox::AcceptRole : QDialogButtonBox::ActionRole);
    button->setDefault(isFirst);
    connect(button, &QPushButton::clicked, this, [this, result] { done(result); });
    connect(m_table, &QTreeWidget::itemSelectionChanged, button,
            [this, button] { button->setEnabled(!m_table->selectedItems().isEmpty()); });
    if (isFirst)
        connect(m_table, &QTreeWidget::itemDoubleClicked, button, &QPushButton::click);
}

void PickDialog::addCancel(const QString& text)
{
    connect(m_buttons->addButton(text, QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            &QDialog::reject);
}

std::vector<std::size_t> PickDialog::pickedRows() const
{
    std::vector<std::size_t> rows;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        if (m_table->topLevelItem(row)->isSelected())
            rows.push_back(row);
    }
    return rows;
}

QString momentText(const QDateTime& moment)
{
    return moment.toString("yyyy-MM-dd  HH:mm:ss");
}

} // namespace cw
