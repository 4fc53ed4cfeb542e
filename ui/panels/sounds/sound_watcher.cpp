#include "ui/panels/sounds/sound_watcher.h"

#include "core/io/files.h"
#include "core/storage/song_files.h"
#include "ui/playback/player.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QGuiApplication>

namespace cw {

namespace {

/// A folder's watch tells of files that come and go, but only a file's own tells that it was written to.
QSet<QString> pathsToWatch(const Project& project)
{
    QSet<QString> paths;
    if (QFileInfo(project.folder).isDir())
        paths << toQString(project.folder);
    SongFolder folder(project.folder);
    for (const NamedFile& named : namedFiles(project)) {
        if (const auto file = named.isImage ? std::nullopt : named.findIn(folder))
            paths << toQString(*file) << toQString(file->parent_path());
    }
    return paths;
}

void watchExactly(QFileSystemWatcher& watcher, const QSet<QString>& wanted)
{
    const QStringList watched = watcher.files() + watcher.directories();
    const QSet<QString> present(watched.begin(), watched.end());
    if (const QSet<QString> gone = present - wanted; !gone.isEmpty())
        watcher.removePaths(gone.values());
    if (const QSet<QString> added = wanted - present; !added.isEmpty())
        watcher.addPaths(added.values());
}

} // namespace

SoundWatcher::SoundWatcher(Workbench& workbench) : QObject(&workbench), m_workbench(workbench)
{
    for (QTimer* timer : {&m_afterEdits, &m_afterWrites}) {
        timer->setSingleShot(true);
        timer->setInterval(200);
    }
    m_afterEdits.callOnTimeout(this, &SoundWatcher::followProject);
    m_afterWrites.callOnTimeout(this, [this] {
        m_workbench.findChild<Player*>()->reloadChanged();
        // A file that was replaced has lost its watch.
        watch(m_watched);
    });
    connect(&workbench, &Workbench::projectChanged, &m_afterEdits, qOverload<>(&QTimer::start));
    // Network drives report nothing, and a system allows only so many watches.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_watcher)
            m_afterWrites.start();
    });
}

SoundWatcher::~SoundWatcher()
{
    m_thread.quit();
    m_thread.wait();
}

void SoundWatcher::followProject()
{
    Project project = m_workbench.session() ? m_workbench.session()->project() : Project();
    for (Chart& chart : project.charts)
        chart = {.header = chart.header};
    if (project == m_watched)
        return;
    m_watched = std::move(project);
    watch(m_watched);
}

void SoundWatcher::watch(const Project& project)
{
    if (!m_watcher) {
        m_watcher = new QFileSystemWatcher;
        m_watcher->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_watcher, &QObject::deleteLater);
        for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
            connect(m_watcher, changed, &m_afterWrites, qOverload<>(&QTimer::start));
        m_thread.start(QThread::LowPriority);
    }
    QMetaObject::invokeMethod(
        m_watcher, [watcher = m_watcher, project] { watchExactly(*watcher, pathsToWatch(project)); });
}

} // namespace cw
