#include "ui/session/action_table.h"

#include "core/model/diagnostic.h"
#include "core/model/progress.h"
#include "ui/session/ask.h"
#include "ui/session/menu_text.h"
#include "ui/theme/icons.h"

#include <QSettings>
#include <QWidget>

namespace cw {

namespace {

constexpr auto reboundSetting = "shortcuts";

void bindKeys(const ActionTable::Entry& entry, const QString& keys)
{
    if (!keys.isEmpty() || !entry.action->shortcuts().isEmpty())
        entry.action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>()
                                                  : QKeySequence::listFromString(keys));
    const QString shortcut = entry.action->shortcut().toString(QKeySequence::NativeText);
    entry.action->setToolTip(keys.isEmpty() ? entry.plainText() : entry.plainText() + " (" + shortcut + ')');
}

} // namespace

QString ActionTable::Entry::plainText() const
{
    const QString text = withoutMnemonic(spec.text);
    return spec.submenu.isEmpty() ? text : withoutMnemonic(spec.submenu) + ": " + text;
}

ActionTable::ActionTable(QWidget& window, std::function<bool(Needs)> isMet)
    : m_window(window), m_isMet(std::move(isMet)), m_rebound(QSettings().value(reboundSetting).toMap())
{
}

QAction* ActionTable::add(ActionSpec spec)
{
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setCheckable(spec.checked != nullptr);
    action->setIconVisibleInMenu(!action->isCheckable());
    if (!spec.icon.isEmpty())
        action->setIcon(themeIcon(spec.icon));
    const Entry& entry = m_entries.emplace_back(Entry{std::move(spec), action});
    bindKeys(entry, m_rebound.value(entry.spec.id, entry.spec.keys).toString());
    connect(action, &QAction::triggered, this, [this, &entry] { run(entry); });
    m_window.addAction(action);
    refresh(entry);
    return action;
}

QAction* ActionTable::find(const QString& id) const
{
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void ActionTable::refresh()
{
    for (const Entry& entry : m_entries)
        refresh(entry);
}

void ActionTable::refresh(const Entry& entry)
{
    const bool isMet = m_isMet(entry.spec.needs);
    entry.action->setEnabled(isMet && (!entry.spec.enabled || entry.spec.enabled()));
    if (entry.spec.checked)
        entry.action->setChecked(isMet && entry.spec.checked());
}

void ActionTable::run(const Entry& entry)
{
    try {
        entry.spec.run();
    } catch (const Error& error) {
        emit failed(QString::fromUtf8(error.what()));
    } catch (const std::bad_alloc&) {
        emit failed(outOfMemoryText());
    } catch (const Cancelled&) {
        // The user knows.
    }
    refresh();
}

void ActionTable::setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts)
{
    const auto entry = std::ranges::find_if(m_entries, [&](const Entry& each) { return each.spec.id == id; });
    if (entry == m_entries.end())
        return;
    const QString keys = QKeySequence::listToString(shortcuts);
    bindKeys(*entry, keys);
    if (keys == QKeySequence::listToString(QKeySequence::listFromString(entry->spec.keys)))
        m_rebound.remove(id);
    else
        m_rebound[id] = keys;
    QSettings().setValue(reboundSetting, m_rebound);
}

QString ActionTable::title(Menu menu)
{
    const std::array titles{tr("&File"), tr("&Edit"),  tr("&Select"), tr("&Notes"), tr("&Time"),
                            tr("Son&g"), tr("S&ound"), tr("&Play"),   tr("&View"),  tr("&Help")};
    return titles.at(static_cast<std::size_t>(menu));
}

} // namespace cw
