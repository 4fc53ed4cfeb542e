#include "core/storage/save_project.h"

#include "core/io/files.h"
#include "core/model/text.h"
#include "core/storage/format_registry.h"
#include "core/storage/project_folder.h"
#include "core/storage/song_files.h"
#include "core/storage/sound_copies.h"

namespace cw {

namespace fs = std::filesystem;

namespace {

Diagnostic lossOfOtherCharts(const Project& project, const Chart& kept, const FileFormat& format)
{
    return {.code = std::string(otherChartsLoss),
            .message = say("A %1 file holds one chart, \"%2\". The project's other charts (%3) are left out.",
                           format.label, project.chartLabel(kept), project.charts.size() - 1)};
}

} // namespace

SavePlan planSave(const Project& project, const fs::path& target, const SaveOptions& options,
                  Progress& progress)
{
    const FileFormat& format = formatToWrite(target);
    const fs::path folder = folderOf(target);
    SavePlan plan{.target = target};
    Project saved = project;
    if (!format.holdsProject) {
        saved.charts = {project.charts.at(options.chart)};
        if (project.charts.size() > 1 && !options.chartWasPicked)
            plan.losses.push_back(lossOfOtherCharts(project, saved.charts.front(), format));
    }
    if (saved.folder.empty())
        moveFolder(saved, folder);
    progress.report(0);
    if (saved.folder != folder && options.copySounds) {
        planSoundCopies(saved, folder, plan);
        saved.folder = folder;
    } else if (saved.folder != folder && !format.holdsProject) {
        plan.filesLeftBehind = countFilesLeftBehind(saved, folder);
    }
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
