#pragma once

#include "ui/session/workbench.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace cw {

/// Reloads a tab whose file another program has changed, or asks if the tab has unsaved edits.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(Workbench& workbench);

private:
    void checkTabs();
    void watchOpenFiles();
    /// Returns whether the file had changed.
    bool checkTab(Session& session);
    void reload(Session& session);

    Workbench& m_workbench;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace cw
