#include "ui/window/action_list.h"

#include "ui/language/translations.h"
#include "ui/session/menu_text.h"
#include "ui/session/typed_text.h"
#include "ui/theme/colours.h"
#include "ui/window/menus.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace cw {

namespace {

/// The action's submenu, text and menu before they were translated; empty if they were not.
QString englishNames(const ActionSpec& spec)
{
    QStringList names;
    if (const Translations* translations = Translations::inUse()) {
        for (const QString& text : {spec.submenu, spec.text, ActionTable::title(spec.menu)})
            names += translations->englishOf(text);
    }
    return withoutMnemonic(names.join(' '));
}

} // namespace

ActionList::ActionList(const ActionTable& actions, Showing showing, QLineEdit& search)
    : m_entries(inMenuOrder(actions))
{
    if (showing == Showing::Enabled)
        std::erase_if(m_entries,
                      [](const auto* entry) { return !entry->action->isEnabled() || entry->action->menu(); });
    setColumnCount(3);
    setAccessibleName(QCoreApplication::translate("ActionList", "Commands"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const ActionTable::Entry* entry : m_entries) {
        auto* row = new QTreeWidgetItem(
            this, {withoutMnemonic(ActionTable::title(entry->spec.menu)), entry->plainText()});
        row->setData(1, Qt::UserRole, englishNames(entry->spec));
        row->setForeground(0, QColor(colours().dimText));
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    updateShortcuts();
    narrow({});
    search.installEventFilter(this);
    connect(&search, &QLineEdit::textChanged, this, &ActionList::narrow);
}

const ActionTable::Entry* ActionList::currentEntry() const
{
    return currentItem() && !currentItem()->isHidden() ? m_entries.at(currentIndex().row()) : nullptr;
}

void ActionList::updateShortcuts()
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QStringList keys;
        for (const QKeySequence& shortcut : m_entries[row]->action->shortcuts())
            keys += shortcut.toString(QKeySequence::NativeText);
        topLevelItem(row)->setText(2, keys.join("   "));
    }
}

void ActionList::narrow(const QString& text)
{
    const QStringList words = searchWords(text);
    QTreeWidgetItem* best = nullptr;
    const auto startsWithText = [&](const auto* item) {
        return item->text(1).startsWith(text, Qt::CaseInsensitive) ||
               item->data(1, Qt::UserRole).toString().startsWith(text, Qt::CaseInsensitive);
    };
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const QString whole = item->text(0) + ' ' + item->text(1) + ' ' + item->text(2) + ' ' +
                              item->data(1, Qt::UserRole).toString();
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return whole.contains(word, Qt::CaseInsensitive); }));
        if (!item->isHidden() && (!best || (startsWithText(item) && !startsWithText(best))))
            best = item;
    }
    setCurrentItem(best);
}

bool ActionList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched)) {
        auto* press = static_cast<QKeyEvent*>(event);
        const int key = press->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            keyPressEvent(press);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace cw
