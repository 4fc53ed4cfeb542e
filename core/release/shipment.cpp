#include "core/release/shipment.h"

#include "core/audio/decode.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/pack/plan.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// By its first packet, since `.ogg` files hold other codecs too.
bool isOggVorbis(const fs::path& path)
{
    constexpr qsizetype firstPacket = 28;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
    return start.startsWith("OggS") && start.mid(firstPacket).startsWith("\x01vorbis");
}

std::string fileAsOgg(const fs::path& path)
{
    Samples samples = decodeSoundFile(path);
    // Players take a file with no samples for a damaged one.
    if (samples.values.empty())
        samples.values.resize(samples.channels);
    return encodeSound(Clip(std::move(samples)), SoundFormat::Ogg);
}

std::string wavAsOgg(std::string_view bytes)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error("unwritable-folder", say("There is no temporary folder to convert the music in: %1.",
                                             folder.errorString().toStdString()));
    const fs::path file = toPath(folder.filePath("music.wav"));
    writeFile(file, bytes);
    return fileAsOgg(file);
}

/// Judged as for a pack whose one chart uses them all.
Diagnostics foreignFilesAmong(const std::set<NamedFile>& files, const fs::path& folder, Progress& progress)
{
    SoundTable sounds(1);
    std::vector<Note> notes;
    std::map<ImageId, std::string> images;
    std::vector<Event> events;
    for (const NamedFile& file : files) {
        if (file.isImage) {
            events.push_back(
                {.kind = EventKind::BaseImage, .image = static_cast<ImageId>(images.size() + 1)});
            images[events.back().image] = file.name;
        } else {
            notes.push_back({.sound = static_cast<SoundId>(sounds.size())});
            sounds.push_back({SoundFile{file.name}});
        }
    }
    Project all = projectOf({.timing = Timing().withEvents(std::move(events)),
                             .notes = NoteList(std::move(notes)),
                             .images = std::move(images)},
                            std::move(sounds));
    all.folder = folder;
    return pack::planExport(all, {}, progress).foreignFiles;
}

} // namespace

Shipment::Shipment(const fs::path& songFolder, fs::path soundFont)
    : m_sounds{songFolder, ownSampleRate, std::move(soundFont)}, m_folder(songFolder)
{
}

void Shipment::addBaked(const Project& source, const Baked& baked)
{
    std::map<std::string, SoundSource> recipes;
    for (SoundId id = 0; id < source.sounds->size(); ++id) {
        const Sound& sound = source.sound(id);
        if (const auto* file = std::get_if<SoundFile>(&baked.project.sound(id).source);
            file && sound.isDefined())
            recipes.emplace(file->name, sound.source);
    }
    for (const BakedFile& file : baked.files) {
        if (const auto recipe = recipes.find(file.name); recipe != recipes.end()) {
            const auto* slice = std::get_if<SoundSlice>(&recipe->second);
            const std::string stem = slice ? slice->name : std::string();
            m_made.try_emplace(file.name, Made{stem, [bank = bankFor(stem), sound = recipe->second] {
                                                   return soundFileBytes(*bank, sound, SoundFormat::Ogg);
                                               }});
        } else {
            m_made.try_emplace(file.name, Made{source.field(source.charts.front(), Field::Music),
                                               [wav = file.bytes] { return wavAsOgg(wav()); }});
        }
    }
}

void Shipment::addMade(const std::string& key, std::function<std::string()> oggBytes)
{
    m_made[key] = {{}, std::move(oggBytes)};
}

std::string Shipment::nameFor(const NamedFile& file)
{
    const auto [entry, isNew] = m_shippedAs.try_emplace(file);
    if (isNew && !file.name.empty())
        entry->second = firstNameFor(file);
    return entry->second;
}

std::string Shipment::firstNameFor(const NamedFile& file)
{
    const std::string_view stem = stemOfName(file.name);
    if (const auto made = m_made.find(file.name); made != m_made.end() && !file.isImage) {
        std::string name = m_names.take("sound", stem, "ogg");
        m_read.insert({made->second.stem});
        m_madeByStem.emplace(made->second.stem, ReleaseFile{name, made->second.oggBytes});
        return name;
    }
    const auto takeName = [&](const fs::path& like) {
        return file.isImage ? m_names.take("image", stem, toUtf8(like.extension()))
                            : m_names.take("sound", stem, "ogg");
    };
    const std::optional<fs::path> path = file.findIn(m_folder);
    if (!path) {
        m_missing.push_back(file.name);
        return takeName(toPath(std::string_view(file.name)));
    }
    m_read.insert(file);
    const auto [entry, isNew] =
        m_found.try_emplace({QFileInfo(*path).filesystemCanonicalFilePath(), file.isImage});
    if (isNew)
        entry->second = {takeName(*path), file.name};
    return entry->second.name;
}

std::shared_ptr<SoundBank> Shipment::bankFor(const std::string& stem)
{
    std::shared_ptr<SoundBank>& bank = m_banks[stem];
    if (!bank)
        bank = std::make_shared<SoundBank>(m_sounds);
    return bank;
}

void Shipment::finish(ReleasePlan& plan, Progress& progress)
{
    plan.foreignFiles = foreignFilesAmong(m_read, m_sounds.folder, progress);
    for (auto& [stem, file] : m_madeByStem)
        plan.files.push_back(std::move(file));
    for (const auto& [key, found] : m_found) {
        progress.report(progress.done());
        const fs::path& path = key.first;
        const bool isImage = key.second;
        if (isImage || isOggVorbis(path)) {
            plan.files.push_back({.name = found.name, .copyOf = path});
            continue;
        }
        try {
            std::ignore = soundFileSeconds(path);
            plan.files.push_back({found.name, [path] { return fileAsOgg(path); }});
        } catch (const Error& error) {
            plan.losses.push_back(
                {.code = "unreadable-sound",
                 .message = say("%1 Until then it is left out.", error.diagnostic().message),
                 .file = found.writtenAs});
        }
    }
    if (!m_missing.empty())
        plan.warnings.push_back(
            {.code = "missing-files",
             .message =
                 say("Sounds or images are missing (%1, such as \"%2\"), so the release lacks them too.",
                     m_missing.size(), m_missing.front())});
}

} // namespace cw
