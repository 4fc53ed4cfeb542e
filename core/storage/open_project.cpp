#include "core/storage/open_project.h"

#include "core/formats/project/payload.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/translation.h"
#include "core/storage/archive.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"
#include "core/storage/project_folder.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

#include <algorithm>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// Deep enough for a song inside a pack inside an archive's own folder.
constexpr int deepestSongFolder = 4;

std::vector<fs::path> entriesOf(const fs::path& folder, QDir::Filters filters)
{
    std::vector<fs::path> entries;
    for (const QString& name : QDir(folder).entryList(filters, QDir::Name | QDir::IgnoreCase))
        entries.push_back(folder / toPath(name));
    return entries;
}

std::vector<fs::path> chartFilesDirectlyIn(const fs::path& folder)
{
    std::vector<fs::path> difficulties;
    std::vector<fs::path> projects;
    for (const fs::path& file : entriesOf(folder, QDir::Files)) {
        if (const FileFormat* format = findFormat(file); format && format->isDifficulty)
            difficulties.push_back(file);
        else if (format && format->holdsProject)
            projects.push_back(file);
    }
    // StepMania itself passes over a .sm file where the song has a .ssc file.
    if (std::ranges::any_of(difficulties, [](const fs::path& file) { return extensionOf(file) == ".ssc"; }))
        std::erase_if(difficulties, [](const fs::path& file) { return extensionOf(file) == ".sm"; });
    if (difficulties.empty() && projects.size() > 1)
        throw Error("several-songs", say("holds several projects. Open one of them."), toUtf8(folder));
    return difficulties.empty() ? projects : difficulties;
}

/// Each file is within its own limits, but all of them together might not fit in memory.
void requireRoomFor(const std::vector<ReadResult>& parts)
{
    std::size_t items = 0;
    std::size_t bytes = 0;
    for (const ReadResult& part : parts) {
        items += part.project.sounds->size();
        for (const Chart& chart : part.project.charts) {
            items += chart.notes.size() + chart.timing.events().size();
            bytes += chart.origin->bytes->size();
        }
    }
    if (parts.size() > 1 && items > maxPayloadItems)
        refuseLargeProject(sayLater("notes and other items in all its charts"), maxPayloadItems);
    if (parts.size() > 1 && bytes > maxPayloadBytes)
        refuseLargeProject(sayLater("bytes in all its charts"), maxPayloadBytes);
}

ReadResult gathered(std::vector<ReadResult> parts)
{
    Diagnostics diagnostics;
    std::vector<Project> projects;
    std::size_t charts = 0;
    for (ReadResult& part : parts) {
        for (Diagnostic& diagnostic : part.diagnostics) {
            if (diagnostic.chart || part.project.charts.size() == 1)
                diagnostic.chart = charts + diagnostic.chart.value_or(0);
            // Its id has changed, and the message names it.
            diagnostic.sound = charts == 0 ? diagnostic.sound : noSound;
            diagnostics.push_back(std::move(diagnostic));
        }
        charts += part.project.charts.size();
        projects.push_back(std::move(part.project));
    }
    return {gatherProjects(std::move(projects)), std::move(diagnostics)};
}

ReadResult openChartFile(const fs::path& file, const OpenOptions& options)
{
    // What is wrong with a pack or an unknown file is said without reading it.
    if (QFileInfo::exists(toQString(file)))
        std::ignore = formatToRead(file);
    return openBytes(readFile(file), file, options);
}

/// One bad file does not keep the other difficulties from opening.
ReadResult openFolder(const fs::path& folder, const OpenOptions& options, Progress& progress)
{
    const std::vector<fs::path> files = chartFilesIn(folder);
    requireChartCount(files.size());
    std::vector<ReadResult> parts;
    Diagnostics failures;
    for (const fs::path& file : files) {
        progress.report(static_cast<double>(parts.size()) / static_cast<double>(files.size()));
        try {
            parts.push_back(openChartFile(file, options));
        } catch (const Error& error) {
            failures.push_back(error.diagnostic());
        }
        requireRoomFor(parts);
    }
    if (parts.empty())
        throw Error(failures.front());
    for (Diagnostic& failure : failures) {
        // An osu! song often has difficulties of other modes.
        if (failure.code == "not-mania")
            failure.severity = Severity::Warning;
    }
    ReadResult result = gathered(std::move(parts));
    result.diagnostics.insert(result.diagnostics.begin(), failures.begin(), failures.end());
    return result;
}

ReadResult openArchive(const fs::path& archive, const OpenOptions& options, Progress& progress)
{
    const fs::path parent = options.unpackInto.empty() ? folderOf(archive) : options.unpackInto;
    const fs::path folder = unpackArchive(archive, parent, options.encoding, progress);
    auto removal = qScopeGuard([&] { QDir(folder).removeRecursively(); });
    try {
        ReadResult result = openFolder(folder, options, progress);
        removal.dismiss();
        return result;
    } catch (const Error& error) {
        // The unpacked folder goes, so the message names the archive.
        Diagnostic diagnostic = error.diagnostic();
        if (diagnostic.file.starts_with(toUtf8(folder)))
            diagnostic.file.replace(0, toUtf8(folder).size(), toUtf8(archive));
        throw Error(std::move(diagnostic));
    }
}

} // namespace

ReadResult openProject(const fs::path& path, const OpenOptions& options, Progress& progress)
{
    if (QFileInfo(path).isDir())
        return openFolder(path, options, progress);
    return isArchive(path) ? openArchive(path, options, progress) : openChartFile(path, options);
}

ReadResult openProject(const fs::path& path, const OpenOptions& options)
{
    Progress unwatched;
    return openProject(path, options, unwatched);
}

ReadResult openProjects(std::span<const fs::path> paths, const OpenOptions& options, Progress& progress)
{
    requireChartCount(paths.size());
    std::vector<ReadResult> parts;
    for (const fs::path& path : paths) {
        parts.push_back(openProject(path, options, progress));
        requireRoomFor(parts);
    }
    return gathered(std::move(parts));
}

ReadResult openBytes(std::string_view bytes, const fs::path& file, const OpenOptions& options)
{
    const FileFormat& format = formatToRead(file);
    const std::string name = toUtf8(file.filename());
    const auto placed = [&](Diagnostic diagnostic) {
        diagnostic.file = toUtf8(file);
        return diagnostic;
    };
    ReadResult result;
    try {
        result = format.read(bytes, {name, options.branchChoices, options.encoding, options.passphrase});
    } catch (const Error& error) {
        throw Error(placed(error.diagnostic()));
    }
    if (format.holdsProject)
        resolveStoredFolder(result.project, file);
    else
        result.project.folder = folderOf(file);
    for (Diagnostic& diagnostic : result.diagnostics)
        diagnostic = placed(std::move(diagnostic));
    return result;
}

std::vector<fs::path> chartFilesIn(const fs::path& folder)
{
    std::vector<fs::path> level{folder};
    for (int depth = 0; depth <= deepestSongFolder; ++depth) {
        std::vector<fs::path> found;
        std::vector<fs::path> below;
        for (const fs::path& each : level) {
            std::vector<fs::path> files = chartFilesDirectlyIn(each);
            if (!files.empty() && !found.empty())
                throw Error("several-songs",
                            say("holds several songs, such as \"%1\" and \"%2\". Open the folder of one.",
                                toUtf8(found.front().parent_path().filename()), toUtf8(each.filename())),
                            toUtf8(folder));
            std::ranges::move(files, std::back_inserter(found));
            std::ranges::move(entriesOf(each, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks),
                              std::back_inserter(below));
        }
        if (!found.empty())
            return found;
        level = std::move(below);
    }
    throw Error("no-charts", say("holds no chart or project that Chartwright can open."), toUtf8(folder));
}

} // namespace cw
