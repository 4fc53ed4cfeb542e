#include "ui/editing/clip_files.h"

#include "core/edit/images.h"
#include "core/edit/sound_editing.h"
#include "core/io/files.h"
#include "core/io/song_folder.h"
#include "ui/panels/common/song_file_import.h"

#include <set>

namespace cw {

namespace {

std::set<std::string> namesUsedBy(const Project& clip, SongFileType type)
{
    const Chart& chart = clip.charts.front();
    std::set<std::string> names;
    if (type == SongFileType::Image) {
        for (const Event& event : chart.timing.events()) {
            if (event.isImage())
                names.insert(imageName(chart, event.image));
        }
        return names;
    }
    const std::vector<std::size_t> uses = countSoundUses(clip, chart.notes);
    for (SoundId id = 1; id < uses.size(); ++id) {
        if (const std::string* name = clip.sound(id).fileName(); name && uses[id] > 0)
            names.insert(*name);
    }
    return names;
}

/// Empty if the user declines. Files that are missing keep their names, and so do those that a stranger's
/// chart names outside its own folder.
std::optional<FileNames> importedNames(const Project& clip, Workbench& workbench, SongFileType type)
{
    SongFolder folder(clip.folder);
    std::vector<std::string> names;
    QStringList paths;
    for (const std::string& name : namesUsedBy(clip, type)) {
        const auto file = type == SongFileType::Sound ? folder.findSound(name) : folder.findImage(name);
        if (file && folder.contains(*file)) {
            names.push_back(name);
            paths += toQString(*file);
        }
    }
    const std::vector<std::string> imported = importSongFiles(workbench, paths, type);
    if (imported.size() != names.size())
        return std::nullopt;
    FileNames renamed;
    for (std::size_t index = 0; index < names.size(); ++index)
        renamed[names[index]] = imported[index];
    return renamed;
}

} // namespace

bool bringFilesOf(Project& clip, Workbench& workbench)
{
    if (clip.folder.empty() || clip.folder == workbench.session()->project().folder)
        return true;
    const auto sounds = importedNames(clip, workbench, SongFileType::Sound);
    const auto images = sounds ? importedNames(clip, workbench, SongFileType::Image) : std::nullopt;
    if (!images)
        return false;
    Draft renamed{.project = std::move(clip)};
    relinkSoundFiles(renamed, *sounds);
    renameImages(renamed.chart(), *images);
    clip = std::move(renamed.project);
    return true;
}

} // namespace cw
