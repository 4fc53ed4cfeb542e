#include "ui/files/disk_watcher.h"

#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "ui/files/opening.h"
#include "ui/files/questions.h"
#include "ui/files/tab_file.h"

#include <QApplication>
#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>
#include <utility>

namespace cw {

namespace {

/// Another program's save may be several writes, or a removal and then a new file.
constexpr std::chrono::milliseconds settlingTime(200);

ReadResult readAgain(const std::filesystem::path& file, const Origin& origin, OpenOptions options)
{
    // An encoding that the user picked stays. One that the format's rule found may have changed.
    if (!origin.encoding.empty() && origin.format == formatToRead(file).id &&
        openBytes(*origin.bytes, file, {}).project.charts.front().origin->encoding != origin.encoding)
        options.encoding = origin.encoding;
    options.branchChoices = origin.branchChoices;
    return openProject(file, options);
}

} // namespace

DiskWatcher::DiskWatcher(Workbench& workbench) : QObject(&workbench), m_workbench(workbench)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    m_settling.callOnTimeout(this, &DiskWatcher::checkTabs);
    const auto soon = qOverload<>(&QTimer::start);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, soon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, soon);
    connect(&workbench, &Workbench::fileChanged, &m_settling, soon);
    // Network drives may report nothing.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_settling, soon);
    m_settling.start();
}

void DiskWatcher::checkTabs()
{
    // The busy cursor shows during a job that has no dialog yet, which may be our own save.
    if (QApplication::activeModalWidget() || QApplication::overrideCursor() ||
        QApplication::activePopupWidget() || QGuiApplication::mouseButtons() != Qt::NoButton)
        return m_settling.start();
    watchOpenFiles();
    // One at a time, since tabs may come and go while a question is open.
    if (std::ranges::any_of(m_workbench.sessions(), [this](const auto& tab) { return checkTab(*tab); }))
        m_settling.start();
}

void DiskWatcher::watchOpenFiles()
{
    QStringList wanted;
    for (const auto& session : m_workbench.sessions()) {
        const std::filesystem::path& file = session->file().path;
        // The watch on a file ends when the file is replaced, which the watch on its folder sees.
        if (!file.empty())
            wanted << toQString(file) << toQString(file.parent_path());
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (wanted.removeAll(watched) == 0)
            m_watcher.removePath(watched);
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

bool DiskWatcher::checkTab(Session& session)
{
    const FileStamp now = FileStamp::of(session.file().path);
    FileKnowledge& known = TabFile::of(session).knowledge();
    if (now == known.stamp || now == known.putOff)
        return false;
    const FileStamp before = std::exchange(known.stamp, now);
    if (!now.modified.isValid()) {
        session.setSavedRevision(std::nullopt);
        m_workbench.showMessage(
            tr("%1 is no longer on the disk. Save to bring it back.").arg(session.name()));
        return true;
    }
    m_workbench.commitTyping();
    if (session.isModified()) {
        m_workbench.showSession(&session);
        const QString text = tr("Another program has changed “%1”, and this tab has unsaved edits.");
        const std::size_t answer = ask(m_workbench.window(), QMessageBox::Warning, text.arg(session.name()),
                                       {{tr("&Keep my edits")},
                                        {tr("&Reload, and lose them"), QMessageBox::DestructiveRole},
                                        {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == 2)
            known.putOff = std::exchange(known.stamp, before);
        if (answer != 1) {
            session.setSavedRevision(std::nullopt);
            return true;
        }
    }
    reload(session);
    return true;
}

void DiskWatcher::reload(Session& session)
{
    const SessionFile file = session.file();
    const Shared<Origin> origin = session.chart().origin;
    std::optional<Opened> opened;
    try {
        opened = readAsking(
            m_workbench, session.name(), {.passphrase = file.passphrase},
            [&](const OpenOptions& options, Progress&) { return readAgain(file.path, *origin, options); });
    } catch (const Error& error) {
        m_workbench.showError(tr("“%1” changed on the disk, and cannot be reloaded. The tab keeps what it "
                                 "had.\n\n%2")
                                  .arg(session.name(), QString::fromUtf8(error.what())));
    }
    if (!opened)
        return session.setSavedRevision(std::nullopt);
    if (opened->result.project == session.project())
        return session.setSavedRevision(session.document().revision());
    session.setFile({file.path, opened->passphrase});
    session.reload(std::move(opened->result.project), std::move(opened->result.diagnostics));
    FileKnowledge& known = TabFile::of(session).knowledge();
    known = {known.stamp, session.chart().id, formatToRead(file.path).savesInPlace};
    m_workbench.showMessage(tr("Reloaded %1, which another program changed.").arg(session.name()));
}

} // namespace cw
