#include "core/storage/baked_sounds.h"

#include "core/audio/bake.h"
#include "core/edit/sound_editing.h"
#include "core/io/files.h"
#include "core/io/song_folder.h"
#include "core/model/parallel_for.h"
#include "core/model/text.h"
#include "core/model/translation.h"
#include "core/storage/project_folder.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// Whether baking would read nothing outside the song's folder but `trusted`.
bool cutsNothingElseOutside(const Project& project, const fs::path& trusted)
{
    std::set<std::string> stems{project.field(project.charts.front(), Field::Music)};
    for (const Sound& sound : *project.sounds) {
        if (const auto* slice = std::get_if<SoundSlice>(&sound.source))
            stems.insert(slice->name);
    }
    SongFolder folder(project.folder);
    return std::ranges::all_of(stems, [&](const std::string& name) {
        const std::optional<fs::path> found = folder.findSound(name);
        std::error_code ignored;
        return !found || folder.contains(*found) || fs::equivalent(*found, trusted, ignored);
    });
}

/// A name in `folder` that is free, or that already has this very content. A file that only has the name may
/// be of another song, or of another difficulty that was saved before the stem changed.
std::string unclashingName(const BakedFile& file, const fs::path& folder)
{
    std::optional<std::string> bytes;
    std::string name = file.name;
    for (int copy = 2; QFile::exists(folder / name); ++copy) {
        if (!bytes)
            bytes = file.bytes();
        if (QFileInfo(folder / name).size() == std::ssize(*bytes) &&
            readFile(folder / name, std::ssize(*bytes)) == *bytes)
            break;
        const fs::path first = file.name;
        name = spell("%1_%2%3", first.stem().string(), copy, first.extension().string());
    }
    return name;
}

} // namespace

std::set<std::string> planBakedSounds(Project& project, const FileFormat& format, const SaveOptions& options,
                                      SavePlan& plan, Progress& progress)
{
    BakeOptions baking{.keepsMusic = format.holdsMusic,
                       .soundFont = options.soundFont,
                       .insideFolderOnly = options.trustedFile.empty() ||
                                           !cutsNothingElseOutside(project, options.trustedFile)};
    const auto isWholeFile = [](const Sound& sound) {
        return !sound.voice() && !std::holds_alternative<SoundSlice>(sound.source);
    };
    if (format.soundsItCannotHold && !std::ranges::all_of(*project.sounds, isWholeFile)) {
        baking.keeps = [unheld = format.soundsItCannotHold(project, project.charts.front())](SoundId id) {
            return !std::ranges::binary_search(unheld, id);
        };
    }
    Baked baked = bakeSounds(project, baking);
    std::ranges::move(baked.losses, std::back_inserter(plan.losses));

    const fs::path folder = folderOf(plan.target);
    std::vector<std::string> freeNames(baked.files.size());
    forEachInParallel(baked.files.size(), [&](std::size_t index) {
        progress.report(static_cast<double>(index) / static_cast<double>(baked.files.size()));
        freeNames[index] = unclashingName(baked.files[index], folder);
    });
    std::set<std::string> names;
    FileNames renamed;
    for (std::size_t index = 0; index < baked.files.size(); ++index) {
        BakedFile& file = baked.files[index];
        const std::string& name = *names.insert(freeNames[index]).first;
        if (name != file.name)
            renamed[file.name] = name;
        if (!QFile::exists(folder / name))
            plan.extraFiles.push_back({folder / name, std::move(file.bytes)});
    }
    Draft draft{std::move(baked.project)};
    if (!renamed.empty())
        relinkSoundFiles(draft, renamed);
    project = std::move(draft.project);
    return names;
}

} // namespace cw
