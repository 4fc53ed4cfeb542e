#include "core/audio/sound_bank.h"
#include "core/check/rules.h"
#include "core/edit/sound_editing.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/translation.h"
#include "core/storage/song_files.h"

#include <QDir>

// The sounds and images on disk.

namespace cw {

namespace {

constexpr ProblemKind missingSound{"missing-sound", Severity::Warning};
constexpr ProblemKind emptySound{"empty-sound", Severity::Warning};
constexpr ProblemKind unreadableSound{"unreadable-sound", Severity::Warning};
constexpr ProblemKind longSound{"long-sound", Severity::Warning};
constexpr ProblemKind missingImage{"missing-image", Severity::Warning};
constexpr ProblemKind letterCase{"letter-case", Severity::Warning};

constexpr double longestKeySoundSeconds = 60;

/// Where a sound file is first played, so that its problems have a place to go to.
struct FileUse {
    std::optional<std::size_t> chart;
    Finding place;
    bool playsWhole = false;
};

std::map<std::string_view, FileUse> usesOfFiles(const Project& project)
{
    std::map<std::string_view, FileUse> uses;
    std::vector<bool> seen(project.sounds->size());
    const auto meet = [&](SoundId id, FileUse use) {
        seen[id] = true;
        if (const std::string* name = project.sound(id).fileName())
            uses.emplace(*name, std::move(use)).first->second.playsWhole |=
                std::holds_alternative<SoundFile>(project.sound(id).source);
    };
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        for (const Note& note : project.charts[index].notes) {
            if (note.sound < seen.size() && !seen[note.sound])
                meet(note.sound, {index, findingAt(note, {})});
        }
    }
    for (SoundId id = 0; id < seen.size(); ++id) {
        if (!seen[id])
            meet(id, {.place = {.sound = id}});
    }
    return uses;
}

/// `name` with the letters of the file that it leads to, if only their case differs. Another extension is no
/// fault: every player tries those.
std::optional<std::string> nameInTrueCase(const Project& project, const std::string& name,
                                          const std::filesystem::path& file)
{
    const auto stemOf = [](const QString& path) { return path.left(path.lastIndexOf('.')); };
    const QString written = QString::fromStdString(name).replace('\\', '/');
    const QString real = QDir(project.folder).relativeFilePath(toQString(file));
    if (written.compare(real, Qt::CaseInsensitive) == 0)
        return written == real ? std::nullopt : std::optional(real.toStdString());
    if (stemOf(written) == stemOf(real) || stemOf(written).compare(stemOf(real), Qt::CaseInsensitive) != 0)
        return std::nullopt;
    return (stemOf(real) + written.mid(stemOf(written).size())).toStdString();
}

void checkLetterCase(const Project& project, const NamedFile& named, const std::filesystem::path& file,
                     Finding finding, Report& report)
{
    const auto trueName = nameInTrueCase(project, named.name, file);
    if (!trueName)
        return;
    report.add(letterCase, [&] {
        finding.message =
            say("\"%1\" is \"%2\" on disk, and some players on Linux will not find it. Spell both "
                "alike.",
                named.name, *trueName);
        if (!named.isImage)
            finding.fix = {say("Use the file's spelling"),
                           [names = FileNames{{named.name, *trueName}}](Draft& draft) {
                               relinkSoundFiles(draft, names);
                           }};
        return finding;
    });
}

void checkSoundFile(const Project& project, const NamedFile& named, const FileUse& use, SoundBank& bank,
                    Report& report)
{
    const LoadedSound sound = bank.load(SoundFile{named.name});
    const auto add = [&](const ProblemKind& kind, std::string message) {
        report.add(kind, [&] {
            Finding finding = use.place;
            finding.message = std::move(message);
            return finding;
        });
    };
    report.setChart(use.chart, true);
    if (sound.state == SoundState::Missing)
        return add(missingSound, say("\"%1\" is not in the song's folder. Put it there, or relink it in the "
                                     "sound list.",
                                     named.name));
    if (sound.state == SoundState::Empty)
        add(emptySound,
            say("\"%1\" holds no sound. Render it again, or remove it from the list.", named.name));
    else if (sound.problem)
        add(unreadableSound, spell("\"%1\" %2", named.name, sound.problem->message));
    else if (use.playsWhole && sound.clip.seconds() > longestKeySoundSeconds)
        add(longSound,
            say("\"%1\" lasts %2 s. Players drift out of time with a sound of over %3 s, and cannot "
                "start inside it. Slice it.",
                named.name, std::ceil(sound.clip.seconds()), longestKeySoundSeconds));
    checkLetterCase(project, named, sound.file, use.place, report);
}

void checkImageFile(const Project& project, const NamedFile& named, SongFolder& folder, Report& report)
{
    report.setChart({});
    if (const auto file = named.findIn(folder))
        return checkLetterCase(project, named, *file, {}, report);
    report.add(missingImage, [&] {
        return Finding{
            say("The image \"%1\" is not in the song's folder. Put it there, or name another.", named.name)};
    });
}

} // namespace

void checkFiles(const Project& project, SoundBank& bank, Report& report)
{
    std::map<std::string_view, FileUse> uses = usesOfFiles(project);
    const std::vector<NamedFile> files = namedFiles(project);
    std::vector<SoundSource> sources;
    for (const NamedFile& file : files) {
        if (!file.isImage)
            sources.emplace_back(SoundFile{file.name});
    }
    bank.request(sources, SoundBank::Urgency::Later);
    SongFolder folder(project.folder);
    for (std::size_t index = 0; index < files.size(); ++index) {
        report.progress().report(static_cast<double>(index) / static_cast<double>(files.size()));
        if (files[index].isImage)
            checkImageFile(project, files[index], folder, report);
        else
            checkSoundFile(project, files[index], uses[files[index].name], bank, report);
    }
}

} // namespace cw
