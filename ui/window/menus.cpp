#include "ui/window/menus.h"

#include "ui/window/grid_box.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace cw {

namespace {

void fillMenu(QMenu& menu, Menu which, const ActionTable& actions)
{
    std::map<QString, QMenu*> submenus;
    std::map<QMenu*, int> lastGroups;
    const auto add = [&](QMenu* target, QAction* action, int group) {
        if (const auto [last, isFirst] = lastGroups.emplace(target, group);
            std::exchange(last->second, group) != group)
            target->addSeparator();
        target->addAction(action);
    };
    for (const ActionTable::Entry* entry : inMenuOrder(actions)) {
        const ActionSpec& spec = entry->spec;
        if (spec.menu != which)
            continue;
        QMenu*& target = submenus[spec.submenu];
        if (!target) {
            target = spec.submenu.isEmpty() ? &menu : new QMenu(spec.submenu, &menu);
            if (target != &menu)
                add(&menu, target->menuAction(), spec.group);
        }
        add(target, entry->action, spec.group);
    }
}

} // namespace

std::vector<const ActionTable::Entry*> inMenuOrder(const ActionTable& actions)
{
    std::vector<const ActionTable::Entry*> entries;
    for (const ActionTable::Entry& entry : actions.entries())
        entries.push_back(&entry);
    std::ranges::stable_sort(
        entries, {}, [](const auto* entry) { return std::pair(entry->spec.menu, entry->spec.group); });
    return entries;
}

Menus::Menus(QMainWindow& window, Workbench& workbench)
    : QObject(&window), m_window(window), m_workbench(workbench), m_toolbar(window.addToolBar(tr("Toolbar")))
{
    m_toolbar->setObjectName("toolbar");
    m_toolbar->setMovable(false);
    m_toolbar->setIconSize({20, 20});
    m_toolbar->toggleViewAction()->setVisible(false);
    connect(&workbench, &Workbench::toolbarWidgetAdded, m_toolbar, &QToolBar::addWidget);
}

void Menus::build()
{
    QAction* featureWidgets = m_toolbar->actions().value(0);
    const ActionSpec* lastInMenus = nullptr;
    const ActionSpec* lastOnToolbar = nullptr;
    for (const ActionTable::Entry* entry : inMenuOrder(m_workbench.actions())) {
        const ActionSpec& spec = entry->spec;
        if (!lastInMenus || lastInMenus->menu != spec.menu) {
            QMenu* menu = m_window.menuBar()->addMenu(ActionTable::title(spec.menu));
            connect(
                menu, &QMenu::aboutToShow, this,
                [this, menu, which = spec.menu] { fillMenu(*menu, which, m_workbench.actions()); },
                Qt::SingleShotConnection);
        }
        lastInMenus = &spec;
        if (!spec.onToolbar)
            continue;
        if (lastOnToolbar &&
            (lastOnToolbar->menu != spec.menu || lastOnToolbar->group / 10 != spec.group / 10))
            m_toolbar->insertSeparator(featureWidgets);
        lastOnToolbar = &spec;
        m_toolbar->insertAction(featureWidgets, entry->action);
        if (spec.id == "grid.snap")
            m_toolbar->insertWidget(featureWidgets, new GridBox(m_workbench));
    }
    if (featureWidgets)
        m_toolbar->insertSeparator(featureWidgets);
}

} // namespace cw
