#pragma once

#include "ui/session/workbench.h"

#include <QThread>
#include <QTimer>

class QFileSystemWatcher;

namespace cw {

/// Has the player read a sound again when another program rewrites, adds or removes its file.
class SoundWatcher : public QObject {
public:
    explicit SoundWatcher(Workbench& workbench);
    ~SoundWatcher() override;

private:
    void followProject();
    void watch(const Project& project);

    Workbench& m_workbench;
    Project m_watched; ///< Of its charts, only the headers.
    QTimer m_afterEdits;
    QTimer m_afterWrites;
    /// Thousands of watches take too long to set on the UI thread.
    QThread m_thread;
    QFileSystemWatcher* m_watcher = nullptr;
};

} // namespace cw
