#pragma once

#include "ui/session/workbench.h"

class QToolBar;

namespace cw {

/// Makes the menu bar and the toolbar from the action table.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workbench& workbench);

    /// Call once the features have added their actions.
    void build();

private:
    QMainWindow& m_window;
    Workbench& m_workbench;
    QToolBar* m_toolbar;
};

/// The actions in the order in which the menus show them.
[[nodiscard]] std::vector<const ActionTable::Entry*> inMenuOrder(const ActionTable& actions);

} // namespace cw
