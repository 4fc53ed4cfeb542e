#include "core/storage/song_files.h"

#include "core/io/files.h"
#include "core/storage/project_folder.h"

#include <QDir>
#include <QFile>

#include <set>

namespace cw {

namespace {

void renameFields(Header& header, const Renamer& rename)
{
    for (auto& [field, value] : header) {
        if (infoOf(field).namesFile)
            rename(value, field != Field::Music && field != Field::Preview);
    }
}

} // namespace

void renameFiles(Project& project, const Renamer& rename)
{
    project.song.update([&](Header& header) { renameFields(header, rename); });
    project.sounds.update([&](SoundTable& sounds) {
        for (Sound& sound : sounds) {
            if (auto* file = std::get_if<SoundFile>(&sound.source))
                rename(file->name, false);
            else if (auto* slice = std::get_if<SoundSlice>(&sound.source))
                rename(slice->name, false);
        }
    });
    for (Chart& chart : project.charts) {
        chart.header.update([&](Header& header) { renameFields(header, rename); });
        chart.images.update([&](auto& images) {
            for (auto& [id, name] : images)
                rename(name, true);
        });
    }
}

std::vector<NamedFile> namedFiles(const Project& project)
{
    std::set<NamedFile> names;
    Project copy = project;
    renameFiles(copy, [&](const std::string& name, bool isImage) {
        if (!name.empty())
            names.insert({name, isImage});
    });
    return {names.begin(), names.end()};
}

std::vector<std::string> missingSounds(const Project& project)
{
    SongFolder folder(project.folder);
    std::vector<std::string> missing;
    for (NamedFile& file : namedFiles(project)) {
        if (!file.isImage && !file.findIn(folder))
            missing.push_back(std::move(file.name));
    }
    return missing;
}

void moveFolder(Project& project, const std::filesystem::path& folder)
{
    if (project.folder == folder)
        return;
    SongFolder before(project.folder);
    SongFolder after(folder);
    std::map<NamedFile, std::string> ways;
    for (const NamedFile& file : namedFiles(project)) {
        const auto found = file.findIn(before);
        const auto there = file.findIn(after);
        if (!found)
            continue;
        const bool isAbsolute = QDir::isAbsolutePath(QString::fromStdString(file.name));
        if (isAbsolute ? after.contains(*found) : !there || !haveSameContent(*found, *there)) {
            const auto way = wayBetween(folder, found->parent_path()) / found->filename();
            ways[file] = QDir::fromNativeSeparators(toQString(way.lexically_normal())).toStdString();
        }
    }
    renameFiles(project, [&](std::string& name, bool isImage) {
        if (const auto way = ways.find({name, isImage}); way != ways.end())
            name = way->second;
    });
    project.folder = folder;
}

bool haveSameContent(const std::filesystem::path& left, const std::filesystem::path& right)
{
    constexpr qint64 piece = 1 << 18;
    QFile first(left);
    QFile second(right);
    if (first.size() != second.size() || !first.open(QIODevice::ReadOnly) ||
        !second.open(QIODevice::ReadOnly))
        return false;
    while (!first.atEnd()) {
        const QByteArray bytes = first.read(piece);
        if (bytes.isEmpty() || bytes != second.read(piece))
            return false;
    }
    return true;
}

} // namespace cw
