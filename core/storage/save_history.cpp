#include "core/storage/save_history.h"

#include "core/crypto/digest.h"
#include "core/formats/project/project_key.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/translation.h"
#include "core/storage/format_registry.h"
#include "core/storage/project_folder.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// Each is named "order-time.extension". The order comes from the clock, and the time from the saved file.
std::vector<EarlierSave> savesIn(const fs::path& folder)
{
    std::vector<EarlierSave> saves;
    for (const QFileInfo& info : QDir(folder).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        // A write that was cut off may have left a file with a second extension.
        const qint64 time = info.baseName().section('-', 1).toLongLong();
        if (info.suffix() == info.completeSuffix())
            saves.push_back({info.filesystemFilePath(), QDateTime::fromMSecsSinceEpoch(time), info.size()});
    }
    return saves;
}

/// Brings project files from one passphrase under another.
class Resealer {
public:
    explicit Resealer(const PassphraseChange& passphrase) : m_passphrase(passphrase) {}

    [[nodiscard]] bool isNeeded() const
    {
        return !m_passphrase.before.empty() || !m_passphrase.after.empty();
    }

    /// Returns whether it changed the file. One that it cannot open is damaged, or under a third passphrase.
    bool reseal(std::string& file)
    {
        if (hasPassphrase(file) ? m_passphrase.before == m_passphrase.after : m_passphrase.after.empty())
            return false;
        try {
            const std::string payload = unsealPayload(file, m_passphrase.before);
            if (!m_key)
                m_key.emplace(m_passphrase.after);
            file = m_key->sealPayload(payload);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

private:
    const PassphraseChange& m_passphrase;
    std::optional<ProjectKey> m_key;
};

} // namespace

Diagnostics SaveHistory::commit(const SavePlan& plan, const PassphraseChange& passphrase,
                                Progress& progress) const
{
    Diagnostics trouble;
    const auto attempt = [&](std::string_view consequence, const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            trouble.push_back({.code = "history", .message = spell("%1 %2", say(consequence), error.what())});
        }
    };
    constexpr std::string_view notKept =
        sayLater("The file was saved, but its earlier content was not kept.");
    const QFileInfo before(plan.target);
    const QDateTime saved = before.lastModified();
    std::string replaced;
    if (before.isFile())
        attempt(notKept, [&] { replaced = readFile(plan.target); });
    // The save comes first, so that the history cannot take the last free space from it.
    commitSave(plan, progress);

    if (Resealer resealer(passphrase); resealer.isNeeded() && formatToWrite(plan.target).holdsProject) {
        resealer.reseal(replaced);
        attempt(sayLater("The file was saved, but not all its earlier saves have its passphrase."), [&] {
            for (const EarlierSave& save : savesOf(plan.target)) {
                if (std::string bytes = readFile(save.path); resealer.reseal(bytes))
                    writeFile(save.path, bytes, AtomicFile::Access::OwnerOnly);
            }
        });
    }
    if (!replaced.empty() && replaced != plan.bytes)
        attempt(notKept, [&] { add(plan.target, replaced, saved); });
    return trouble;
}

std::vector<EarlierSave> SaveHistory::savesOf(const fs::path& file) const
{
    return savesIn(folderFor(file));
}

fs::path SaveHistory::folderFor(const fs::path& file) const
{
    return m_folder / toHex(sha256(toUtf8(folderOf(file) / file.filename()))).substr(0, 32);
}

void SaveHistory::add(const fs::path& file, std::string_view bytes, const QDateTime& saved) const
{
    const fs::path folder = folderFor(file);
    const std::vector<EarlierSave> saves = savesIn(folder);
    const qint64 last =
        saves.empty() ? 0 : toQString(saves[0].path.filename()).section('-', 0, 0).toLongLong();
    const qint64 order = std::max(QDateTime::currentMSecsSinceEpoch(), last + 1);
    const QString name = QString("%1-%2").arg(order, 15, 10, QChar('0')).arg(saved.toMSecsSinceEpoch());
    QDir().mkpath(toQString(folder));
    writeFile(folder / (name.toStdString() + extensionOf(file)), bytes, AtomicFile::Access::OwnerOnly);
    prune(file);
}

void SaveHistory::prune(const fs::path& file) const
{
    const std::vector<EarlierSave> own = savesOf(file);
    for (std::size_t index = m_limits.savesOfOneFile; index < own.size(); ++index)
        QFile::remove(own[index].path);
    std::vector<EarlierSave> all;
    for (const QString& name : QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        std::ranges::move(savesIn(m_folder / toPath(name)), std::back_inserter(all));
    std::ranges::sort(all, std::greater(), [](const EarlierSave& save) { return save.path.filename(); });
    std::int64_t bytes = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        bytes += all[index].bytes;
        if (index >= m_limits.saves || (index > 0 && bytes > m_limits.bytes)) {
            QFile::remove(all[index].path);
            QDir().rmdir(toQString(all[index].path.parent_path()));
        }
    }
}

} // namespace cw
