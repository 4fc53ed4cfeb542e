#include "core/storage/save_project.h"

#include "core/io/files.h"
#include "core/model/text.h"
#include "core/storage/baked_sounds.h"
#include "core/storage/gather.h"
#include "core/storage/project_folder.h"
#include "core/storage/song_files.h"
#include "core/storage/sound_copies.h"

#include <algorithm>
#include <utility>

namespace cw {

namespace fs = std::filesystem;

namespace {

Diagnostic lossOfOtherCharts(const Project& project, const Chart& kept, const FileFormat& format)
{
    return {.code = std::string(otherChartsLoss),
            .message = say("A %1 file holds one chart, \"%2\". The project's other charts (%3) are left out.",
                           format.label, project.chartLabel(kept), project.charts.size() - 1)};
}

/// `made` are the names of files that the save makes, which are neither copied nor missed.
void planOtherFolder(Project& project, const std::set<std::string>& made, const FileFormat& format,
                     const SaveOptions& options, SavePlan& plan)
{
    const fs::path folder = folderOf(plan.target);
    if (project.folder == folder || !(format.playsFiles || (format.holdsProject && options.copySounds)))
        return;
    std::vector<NamedFile> files = namedFiles(project);
    std::erase_if(files, [&](const NamedFile& file) { return made.contains(file.name); });
    if (options.copySounds)
        planSoundCopies(files, std::exchange(project.folder, folder), folder, plan);
    else
        plan.filesLeftBehind = countFilesLeftBehind(files, project.folder, folder);
}

} // namespace

SavePlan planSave(const Project& project, const fs::path& target, const SaveOptions& options,
                  Progress& progress)
{
    const FileFormat& format = formatToWrite(target);
    SavePlan plan{.target = target};
    Project saved = format.holdsProject ? project : chartAlone(project, options.chart);
    if (!format.holdsProject) {
        const Chart& chart = project.charts.at(options.chart);
        const auto origin = std::ranges::find(fileFormats(), chart.origin->format, &FileFormat::id);
        if (origin != fileFormats().end() && origin->id != format.id && origin->lossesElsewhere)
            plan.losses = origin->lossesElsewhere(chart);
        if (project.charts.size() > 1 && !options.chartWasPicked)
            plan.losses.insert(plan.losses.begin(), lossOfOtherCharts(project, chart, format));
    }
    std::set<std::string> made;
    if (format.playsFiles)
        made = planBakedSounds(saved, format, options, plan, progress);
    if (saved.folder.empty())
        moveFolder(saved, folderOf(target));
    planOtherFolder(saved, made, format, options, plan);
    WriteResult written = format.write(format.holdsProject ? withStoredFolder(saved, target) : saved,
                                       {toUtf8(target.filename()), 0, options.passphrase});
    plan.bytes = std::move(written.bytes);
    std::ranges::move(written.losses, std::back_inserter(plan.losses));
    return plan;
}

SavePlan planSave(const Project& project, const fs::path& target, const SaveOptions& options)
{
    Progress unwatched;
    return planSave(project, target, options, unwatched);
}

} // namespace cw
