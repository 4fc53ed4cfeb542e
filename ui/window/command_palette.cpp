#include "ui/window/command_palette.h"

#include "ui/window/action_list.h"

#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

namespace cw {

CommandPalette::CommandPalette(Workbench& workbench) : QFrame(workbench.window(), Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Type a command"));
    search->setAccessibleName(search->placeholderText());
    auto* list = new ActionList(workbench.actions(), ActionList::Showing::Enabled, *search);
    list->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(list);
    auto* nothing = new QLabel(tr("No command of that name can be used now."));
    nothing->setObjectName("nothing");
    nothing->hide();
    column->insertWidget(1, nothing);
    connect(search, &QLineEdit::textChanged, nothing, [=] { nothing->setVisible(!list->currentEntry()); });

    const auto runCurrent = [this, list] {
        if (const ActionTable::Entry* entry = list->currentEntry()) {
            QTimer::singleShot(0, entry->action, &QAction::trigger);
            close();
        }
    };
    connect(search, &QLineEdit::returnPressed, this, runCurrent);
    connect(list, &QTreeWidget::itemClicked, this, runCurrent);
    resize(600, 420);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 80)));
    search->setFocus();
}

} // namespace cw
