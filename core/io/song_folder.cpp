#include "core/io/song_folder.h"

#include "core/io/files.h"

#include <QDir>
#include <QFileInfo>

namespace cw {

namespace {

/// macOS stores names decomposed, and charts spell them composed.
QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

SongFolder::SongFolder(const std::filesystem::path& folder) : m_folder(toQString(folder)) {}

std::optional<std::filesystem::path> SongFolder::findSound(std::string_view name)
{
    static const QStringList extensions{".wav", ".flac", ".ogg", ".mp3", ".opus"};
    return find(name, extensions);
}

std::optional<std::filesystem::path> SongFolder::findImage(std::string_view name)
{
    static const QStringList extensions{".png", ".bmp", ".jpg", ".jpeg", ".gif"};
    return find(name, extensions);
}

bool SongFolder::contains(const std::filesystem::path& file) const
{
    QString root = QFileInfo(m_folder).canonicalFilePath();
    if (root.isEmpty())
        return false;
    if (!root.endsWith('/'))
        root += '/';
    return QFileInfo(file).canonicalFilePath().startsWith(root);
}

std::optional<std::filesystem::path> SongFolder::find(std::string_view name, const QStringList& extensions)
{
    const QString written = QString::fromUtf8(name.data(), std::ssize(name)).replace('\\', '/');
    QStringList parts = written.split('/', Qt::SkipEmptyParts);
    if (parts.isEmpty())
        return std::nullopt;
    const QString fileName = parts.takeLast();
    QString folder = m_folder;
    if (QDir::isAbsolutePath(written)) {
        folder = QFileInfo(written).path();
        parts.clear();
    }
    for (const QString& part : parts) {
        if (!folder.isEmpty())
            folder = part == "." || part == ".." ? folder + '/' + part : entry(folder, part);
    }
    if (folder.isEmpty())
        return std::nullopt;

    const QString stem = fileName.left(fileName.lastIndexOf('.'));
    for (qsizetype attempt = -1; attempt < extensions.size(); ++attempt) {
        const QString found = entry(folder, attempt < 0 ? fileName : stem + extensions[attempt]);
        if (!found.isEmpty() && QFileInfo(found).isFile())
            return toPath(found);
    }
    return std::nullopt;
}

QString SongFolder::entry(const QString& folder, const QString& name)
{
    auto listing = m_listings.find(folder);
    if (listing == m_listings.end()) {
        listing = m_listings.insert(folder, {});
        std::error_code ignored; // A folder that cannot be listed has no files to offer.
        for (std::filesystem::directory_iterator each(toPath(folder), ignored), end; each != end;
             each.increment(ignored)) {
            const QString real = toQString(each->path().filename());
            listing->insert(foldedName(real), real);
        }
    }
    const QString folded = foldedName(name);
    if (!listing->contains(folded))
        return {};
    return folder + '/' + (listing->contains(folded, name) ? name : listing->value(folded));
}

} // namespace cw
