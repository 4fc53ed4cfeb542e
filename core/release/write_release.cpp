#include "core/model/parallel_for.h"
#include "core/model/text.h"
#include "core/release/portable_names.h"
#include "core/release/release.h"
#include "core/release/zip_writer.h"

#include <mutex>

namespace cw {

void writeRelease(ReleasePlan plan, const std::filesystem::path& target, bool allowForeignFiles,
                  Progress& progress)
{
    if (!plan.errors.empty())
        throw Error("song-has-errors",
                    say("nothing was written, because the song has errors. Mend them first."),
                    toUtf8(target));
    if (!plan.foreignFiles.empty() && !allowForeignFiles)
        throw Error(
            "foreign-files",
            say("nothing was written, because the charts name files that are not the song's own. Copy "
                "those that belong to it into its folder."),
            toUtf8(target));

    const std::string folder = portableText(toUtf8(target.stem()), "song") + '/';
    ZipWriter zip(target);
    std::mutex zipMutex;
    std::size_t written = 0;
    forEachInParallel(plan.files.size(), [&](std::size_t index) {
        const ReleaseFile file = std::move(plan.files[index]);
        const std::string bytes = file.copyOf.empty() ? file.makeBytes(progress) : std::string();
        const std::lock_guard lock(zipMutex);
        if (file.copyOf.empty())
            zip.add(folder + file.name, bytes);
        else
            zip.addCopy(folder + file.name, file.copyOf);
        progress.report(static_cast<double>(++written) / static_cast<double>(plan.files.size()));
    });
    zip.commit();
}

} // namespace cw
