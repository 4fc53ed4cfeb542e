#include "core/io/files.h"
#include "core/model/parallel_for.h"
#include "core/model/text.h"
#include "core/storage/commit_queue.h"
#include "core/storage/save_project.h"

#include <QFile>
#include <QScopeGuard>

#include <mutex>
#include <ranges>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// Adds each folder that it makes to `made`, outermost first. A failure shows when the file is written.
void makeFolders(const fs::path& folder, std::vector<fs::path>& made)
{
    std::error_code ignored;
    if (folder.empty() || fs::exists(folder, ignored))
        return;
    makeFolders(folder.parent_path(), made);
    if (fs::create_directory(folder, ignored))
        made.push_back(folder);
}

void copyContent(const fs::path& source, AtomicFile& target)
{
    constexpr qint64 piece = 1 << 20;
    QFile file(source);
    for (bool readable = file.open(QIODevice::ReadOnly); !readable || !file.atEnd();) {
        const QByteArray bytes = readable ? file.read(piece) : QByteArray();
        if (bytes.isEmpty())
            throw Error("unreadable-file", say("cannot be copied: %1.", file.errorString().toStdString()),
                        toUtf8(source));
        target.write({bytes.data(), static_cast<std::size_t>(bytes.size())});
    }
}

/// Adds the file to `made`, after the folders that it needs.
void makeRoomFor(const ExtraFile& extra, std::vector<fs::path>& made)
{
    if (std::error_code ignored; fs::exists(fs::symlink_status(extra.path, ignored)))
        throw Error("file-in-the-way",
                    say("is in the way of a new sound file. Nothing was overwritten. Save again."),
                    toUtf8(extra.path));
    makeFolders(extra.path.parent_path(), made);
    made.push_back(extra.path);
}

std::unique_ptr<AtomicFile> writeExtraFile(const ExtraFile& extra)
{
    auto file = std::make_unique<AtomicFile>(extra.path);
    if (extra.copyOf.empty())
        file->write(extra.makeBytes());
    else
        copyContent(extra.copyOf, *file);
    return file;
}

} // namespace

void commitSave(const SavePlan& plan, Progress& progress)
{
    AtomicFile target(plan.target);
    target.write(plan.bytes);
    target.flush();
    std::vector<fs::path> made;
    auto rollBack = qScopeGuard([&] {
        std::error_code ignored;
        for (const fs::path& path : made | std::views::reverse)
            fs::remove(path, ignored);
    });
    CommitQueue commits;
    std::mutex mutex;
    std::size_t begun = 0;
    forEachInParallel(plan.extraFiles.size(), [&](std::size_t index) {
        std::unique_lock lock(mutex);
        progress.report(static_cast<double>(begun++) / static_cast<double>(plan.extraFiles.size()));
        makeRoomFor(plan.extraFiles[index], made);
        lock.unlock();
        std::unique_ptr<AtomicFile> file = writeExtraFile(plan.extraFiles[index]);
        lock.lock();
        commits.add(std::move(file));
    });
    commits.finish();
    target.commit();
    rollBack.dismiss();
}

void commitSave(const SavePlan& plan)
{
    Progress unwatched;
    commitSave(plan, unwatched);
}

} // namespace cw
