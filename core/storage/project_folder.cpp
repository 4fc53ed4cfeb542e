#include "core/storage/project_folder.h"

#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "core/storage/song_files.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// It need not exist.
fs::path realPath(const fs::path& path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const fs::path real = fs::weakly_canonical(absolute, error);
    const fs::path normal = error ? absolute.lexically_normal() : real;
    return normal.has_filename() ? normal : normal.parent_path();
}

bool isSongFolderOf(const Project& project, const std::vector<NamedFile>& names, const fs::path& path)
{
    const auto cameFromThere = [&](const Chart& chart) {
        const fs::path name = toPath(std::string_view(chart.origin->fileName)).filename();
        return findFormat(name) && QFileInfo(path / name).isFile();
    };
    SongFolder folder(path);
    const auto soundsFromThere = [&](const NamedFile& name) {
        static constexpr std::array extensions{".wav", ".flac", ".ogg", ".mp3", ".opus"};
        const std::optional<fs::path> found = name.findIn(folder);
        return found && found->parent_path() == path &&
               std::ranges::count(extensions, extensionOf(*found)) > 0;
    };
    return std::ranges::any_of(project.charts, cameFromThere) || std::ranges::any_of(names, soundsFromThere);
}

bool holdsAny(const std::vector<NamedFile>& names, const fs::path& path)
{
    SongFolder folder(path);
    return std::ranges::any_of(names, [&](const NamedFile& name) { return name.findIn(folder).has_value(); });
}

} // namespace

fs::path folderOf(const fs::path& file)
{
    return realPath(file.has_parent_path() ? file.parent_path() : ".");
}

fs::path wayBetween(const fs::path& from, const fs::path& to)
{
    const fs::path way = realPath(to).lexically_relative(realPath(from));
    return way.empty() ? to : way;
}

Project withStoredFolder(Project project, const fs::path& file)
{
    if (!project.folder.empty())
        project.folder = wayBetween(folderOf(file), project.folder).generic_u16string();
    return project;
}

void resolveStoredFolder(Project& project, const fs::path& file)
{
    const fs::path own = folderOf(file);
    const fs::path stored = realPath(own / project.folder);
    const fs::path way = wayBetween(own, stored);
    project.folder = stored;
    if (way.is_relative() && *way.begin() != "..")
        return;
    const std::vector<NamedFile> names = namedFiles(project);
    // The file may have been moved in with its sounds. A folder that is gone may be on a drive that comes
    // back.
    if (!holdsAny(names, stored) && holdsAny(names, own))
        project.folder = own;
    else if (QFileInfo(stored).exists() && !isSongFolderOf(project, names, stored))
        moveFolder(project, own);
}

} // namespace cw
