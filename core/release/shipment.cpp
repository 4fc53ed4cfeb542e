#include "core/release/shipment.h"

#include "core/audio/decode.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/pack/plan.h"

#include <QFile>
#include <QFileInfo>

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

Clip decodedToShip(const fs::path& path)
{
    Samples samples = decodeSoundFile(path);
    // Players take a file with no samples for a damaged one.
    if (samples.values.empty())
        samples.values.resize(samples.channels);
    return Clip(std::move(samples));
}

ReleaseFile oggFile(std::string name, std::function<Clip()> clip)
{
    return {std::move(name), [make = std::move(clip)](Progress& progress) {
                return encodeSound(make(), SoundFormat::Ogg, progress);
            }};
}

} // namespace

fs::path Shipment::locate(const NamedFile& file)
{
    const std::optional<fs::path> found = file.findIn(m_folder);
    fs::path path = found ? QFileInfo(*found).filesystemCanonicalFilePath() : fs::path();
    if (!path.empty())
        m_read.insert(path);
    return path;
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
        locate({made->second.stem});
        m_madeByStem.emplace(made->second.stem, oggFile(name, made->second.clip));
        return name;
    }
    const auto takeName = [&](const fs::path& like) {
        return file.isImage ? m_names.take("image", stem, toUtf8(like.extension()))
                            : m_names.take("sound", stem, "ogg");
    };
    const fs::path path = locate(file);
    if (path.empty()) {
        m_missing.push_back(file.name);
        return takeName(toPath(std::string_view(file.name)));
    }
    const auto [entry, isNew] = m_found.try_emplace({path, file.isImage});
    if (isNew)
        entry->second = {takeName(path), file.name};
    return entry->second.name;
}

void Shipment::finish(ReleasePlan& plan, Progress& progress)
{
    for (const fs::path& path : m_read) {
        if (std::optional<Diagnostic> problem = pack::whyForeign(m_folder, path))
            plan.foreignFiles.push_back(std::move(*problem));
    }
    for (auto& [stem, file] : m_madeByStem)
        plan.files.push_back(std::move(file));
    // The longest go first, so that no core is left to encode one alone at the end.
    std::multimap<double, ReleaseFile, std::greater<>> encodedBySeconds;
    for (const auto& [key, found] : m_found) {
        progress.report(progress.done());
        const fs::path& path = key.first;
        const bool isImage = key.second;
        if (isImage || isOggVorbis(path)) {
            plan.files.push_back({.name = found.name, .copyOf = path});
            continue;
        }
        try {
            encodedBySeconds.emplace(soundFileSeconds(path),
                                     oggFile(found.name, [path] { return decodedToShip(path); }));
        } catch (const Error& error) {
            plan.losses.push_back(
                {.code = "unreadable-sound",
                 .message = say("%1 Until then it is left out.", error.diagnostic().message),
                 .file = found.writtenAs});
        }
    }
    for (auto& [seconds, file] : encodedBySeconds)
        plan.files.push_back(std::move(file));
    if (!m_missing.empty())
        plan.warnings.push_back(
            {.code = "missing-files",
             .message =
                 say("Sounds or images are missing (%1, such as \"%2\"), so the release lacks them too.",
                     m_missing.size(), m_missing.front())});
}

} // namespace cw
