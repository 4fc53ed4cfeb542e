#include "core/storage/sound_copies.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <set>

namespace cw {

namespace fs = std::filesystem;

namespace {

void addFilesLoss(SavePlan& plan, const char* code, std::string_view pattern,
                  const std::vector<std::string>& names)
{
    if (!names.empty())
        plan.losses.push_back({.code = code, .message = say(pattern, names.size(), names.front())});
}

} // namespace

void planSoundCopies(const std::vector<NamedFile>& files, const fs::path& songFolder, const fs::path& folder,
                     SavePlan& plan)
{
    SongFolder source(songFolder);
    SongFolder target(folder);
    std::set<fs::path> planned;
    std::vector<std::string> outside;
    std::vector<std::string> taken;
    for (const NamedFile& file : files) {
        const std::optional<fs::path> found = file.findIn(source);
        const std::optional<fs::path> there = file.findIn(target);
        if (!found || (there && haveSameContent(*found, *there)))
            continue;
        const fs::path way = found->lexically_relative(songFolder);
        if (!source.contains(*found) || way.empty() || std::count(way.begin(), way.end(), "..") > 0)
            outside.push_back(file.name);
        else if (there)
            taken.push_back(file.name);
        else if (const fs::path copy = (folder / way).lexically_normal(); planned.insert(copy).second)
            plan.extraFiles.push_back({.path = copy, .copyOf = *found});
    }
    addFilesLoss(
        plan, "files-outside",
        sayLater("Files outside the song's folder are not copied (%1, such as \"%2\"). Move them into it."),
        outside);
    addFilesLoss(
        plan, "names-taken",
        sayLater(
            "Other files in the target folder have the names of the song's own (%1, such as \"%2\"). They "
            "stay, and would be used instead. Choose an empty folder."),
        taken);
}

std::size_t countFilesLeftBehind(const std::vector<NamedFile>& files, const fs::path& songFolder,
                                 const fs::path& folder)
{
    SongFolder source(songFolder);
    SongFolder target(folder);
    return std::ranges::count_if(files, [&](const NamedFile& file) {
        const std::optional<fs::path> found = file.findIn(source);
        const std::optional<fs::path> there = found ? file.findIn(target) : std::nullopt;
        return found && !(there && haveSameContent(*found, *there));
    });
}

} // namespace cw
