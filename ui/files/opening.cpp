#include "ui/files/opening.h"

#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"
#include "core/storage/project_folder.h"
#include "ui/files/opening_detour.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/files/tab_file.h"
#include "ui/session/jobs.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// Unpacked sounds must outlast the editor, so they go beside the archive, or else with the user's documents.
OpenOptions optionsFor(const fs::path& path)
{
    if (!isArchive(path) || QFileInfo(folderOf(path)).isWritable())
        return {};
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QDir().mkpath(documents);
    return {.unpackInto = toPath(documents)};
}

/// A folder with one chart file is that file, so that saving goes to it.
fs::path narrowedPath(const QString& given)
{
    const QFileInfo info(given);
    fs::path path = toPath(info.exists() ? info.canonicalFilePath() : info.absoluteFilePath());
    if (!info.isDir())
        return info.isSymLink() ? toPath(info.absoluteFilePath()) : path;
    const std::vector<fs::path> files = chartFilesIn(path);
    return files.size() == 1 ? files.front() : path;
}

QString openedMessage(const fs::path& path, const ReadResult& result)
{
    QString message = isArchive(path) ? FilesText::tr("Unpacked to %1.").arg(toQString(result.project.folder))
                                      : FilesText::tr("Opened %1.").arg(toQString(path.filename()));
    if (!result.diagnostics.empty())
        message += ' ' + FilesText::tr("Problems found while reading: %1. The Problems panel lists them.")
                             .arg(result.diagnostics.size());
    return message;
}

void openPath(Workbench& workbench, const fs::path& path)
{
    if (Session* open = sessionOfFile(workbench, path))
        return workbench.showSession(open);
    // Taken first, so that a change during the reading shows as a change.
    const FileStamp stamp = FileStamp::of(path);
    std::optional<Opened> opened = readAsking(
        workbench, toQString(path.filename()), optionsFor(path),
        [&](const OpenOptions& options, Progress& progress) { return openProject(path, options, progress); });
    if (!opened)
        return;
    const QString message = openedMessage(path, opened->result);
    const bool isOneFile = stamp.modified.isValid() && !isArchive(path);
    Session& session = workbench.addSession(
        std::move(opened->result.project),
        {isOneFile ? path : fs::path(), opened->passphrase, std::move(opened->result.diagnostics)});
    if (isOneFile)
        TabFile::of(session).knowledge().stamp = stamp;
    workbench.showMessage(message);
    workbench.afterFirstFrame(
        [recent = isArchive(path) ? session.project().folder : path] { addRecentFile(recent); });
}

} // namespace

std::optional<Opened> readAsking(Workbench& workbench, const QString& name, OpenOptions options,
                                 const Reading& reading)
{
    while (true) {
        try {
            ReadResult result;
            const auto job = [&](Progress& progress) { result = reading(options, progress); };
            // At start-up there is no window to keep alive, and a dialog would only delay it.
            if (Progress unwatched; !workbench.window()->isVisible())
                job(unwatched);
            else if (!runWithProgress(workbench.window(), FilesText::tr("Opening %1…").arg(name), job))
                return std::nullopt;
            return Opened{std::move(result), options.passphrase};
        } catch (const Error& error) {
            if (!wantsPassphrase(error))
                throw;
            const std::optional<std::string> given = askPassphrase(workbench.window(), name, error);
            if (!given)
                return std::nullopt;
            options.passphrase = *given;
        }
    }
}

void openPaths(Workbench& workbench, const QStringList& paths)
{
    if (auto* detour = workbench.findChild<OpeningDetour*>(); detour && detour->take(paths))
        return;
    QStringList errors;
    for (const QString& path : paths) {
        try {
            openPath(workbench, narrowedPath(path));
        } catch (const Error& error) {
            errors << QString::fromUtf8(error.what());
            if (!QFileInfo::exists(path))
                removeRecentFile(toPath(path));
        }
    }
    constexpr qsizetype mostShown = 5;
    if (errors.size() > mostShown)
        errors = errors.first(mostShown)
                 << FilesText::tr("Other files that did not open: %1.").arg(errors.size() - mostShown);
    if (!errors.isEmpty())
        workbench.afterFirstFrame([&workbench, errors] { workbench.showError(errors.join("\n\n")); });
}

bool isChartFile(const Session& session)
{
    const FileFormat* format = findFormat(session.file().path);
    return format && !format->holdsProject;
}

void readAfresh(Workbench& workbench, const std::string& encoding)
{
    workbench.commitTyping();
    Session& session = *workbench.session();
    if (session.isModified())
        throw Error(
            "has-edits",
            FilesText::tr("This reads the file afresh. Undo or save your edits first.").toStdString());
    const auto reading = [path = session.file().path](const OpenOptions& options, Progress& progress) {
        return openProject(path, options, progress);
    };
    if (auto opened = readAsking(workbench, session.name(), {.encoding = encoding}, reading)) {
        session.reload(std::move(opened->result.project), std::move(opened->result.diagnostics));
        TabFile::of(session).knowledge().chart = session.chart().id;
    }
}

void importAsDifficulties(Workbench& workbench, const QStringList& paths)
{
    Session& session = *workbench.session();
    Project project = session.project();
    const std::size_t firstNew = project.charts.size();
    Diagnostics problems;
    for (const QString& path : paths) {
        std::optional<Opened> opened =
            readAsking(workbench, QFileInfo(path).fileName(), optionsFor(toPath(path)),
                       [&](const OpenOptions& options, Progress& progress) {
                           ReadResult result = openProject(toPath(path), options, progress);
                           for (Diagnostic& problem : result.diagnostics) {
                               problem.chart = project.charts.size() + problem.chart.value_or(0);
                               problem.sound = noSound;
                           }
                           importCharts(project, result.project);
                           return result;
                       });
        if (!opened)
            return;
        std::ranges::move(opened->result.diagnostics, std::back_inserter(problems));
    }
    if (project.charts.size() == firstNew)
        return;
    if (project.folder != session.project().folder)
        session.setFolder(project.folder);
    session.edit(FilesText::tr("Import as difficulty"),
                 [&](Draft& draft) { draft = {.project = project, .chartIndex = firstNew}; });
    SessionFile file = session.file();
    std::ranges::move(problems, std::back_inserter(file.readProblems));
    session.setFile(std::move(file));
    const auto added = std::span(project.charts).subspan(firstNew);
    workbench.showMessage(
        FilesText::tr("Difficulties imported: %1. Linked, since their timing and sound match the song's: %2.")
            .arg(added.size())
            .arg(std::ranges::count(added, true, &Chart::linked)));
}

Session* sessionOfFile(const Workbench& workbench, const fs::path& file)
{
    for (const auto& session : workbench.sessions()) {
        const fs::path& own = session->file().path;
        if (std::error_code ignored; !own.empty() && (own == file || fs::equivalent(own, file, ignored)))
            return session.get();
    }
    return nullptr;
}

} // namespace cw
