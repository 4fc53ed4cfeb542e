#include "core/storage/recovery_copy.h"

#include "core/formats/project/payload.h"
#include "core/formats/project/project_file.h"
#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"
#include "core/storage/project_folder.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace cw {

namespace fs = std::filesystem;

namespace {

std::string labelText(const RecoverySnapshot& snapshot)
{
    const Project& project = snapshot.project;
    QJsonObject label{{"original", toQString(snapshot.original)},
                      {"chart", qint64{snapshot.chartOfOriginal}}};
    if (snapshot.passphrase.empty())
        label["title"] = QString::fromStdString(project.field(project.charts.at(0), Field::Title));
    return QJsonDocument(label).toJson().toStdString();
}

} // namespace

RecoveryCopy::RecoveryCopy(const fs::path& folder)
    : RecoveryCopy(folder, QUuid::createUuid().toString(QUuid::Id128) + ".chartproj")
{
}

RecoveryCopy::RecoveryCopy(const fs::path& folder, const QString& name)
    : m_path(folder / toPath(name)), m_lock(toQString(sibling(".lock")))
{
    // Qt never takes a lock file that its owner still holds open. Without an age, it would also leave alone
    // that of a dead editor if the computer's name has changed since.
    m_lock.setStaleLockTime(1);
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::abandonedIn(const fs::path& folder)
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (const QString& name : QDir(folder).entryList({"*.chartproj"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(folder, name));
        if (copy->m_lock.tryLock() && QFile::exists(copy->m_path))
            copies.push_back(std::move(copy));
    }
    return copies;
}

RecoveryLabel RecoveryCopy::label() const
{
    QFile file(sibling(".json"));
    const QJsonObject label =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    return {toPath(label["original"].toString()), static_cast<ChartId>(label["chart"].toInteger()),
            label["title"].toString().toStdString(), QFileInfo(m_path).lastModified()};
}

Project RecoveryCopy::read(const std::string& passphrase) const
{
    Project project =
        readProject(readFile(m_path), {.fileName = toUtf8(m_path), .passphrase = passphrase}).project;
    // We wrote this file ourselves, so its folder needs none of the doubt that a stranger's gets.
    if (!project.folder.empty())
        project.folder = folderOf(folderOf(m_path) / project.folder / "");
    return project;
}

void RecoveryCopy::write(const RecoverySnapshot& snapshot)
{
    if (!m_lock.isLocked() && !(QDir().mkpath(toQString(m_path.parent_path())) && m_lock.tryLock()))
        throw Error("unwritable-folder", say("cannot be written to."), toUtf8(m_path.parent_path()));
    if (!m_key || m_passphrase != snapshot.passphrase) {
        m_key.emplace(snapshot.passphrase);
        m_passphrase = snapshot.passphrase;
    }
    const std::string bytes = m_key->sealPayload(encodePayload(withStoredFolder(snapshot.project, m_path)));
    if (std::string label = labelText(snapshot); label != m_writtenLabel) {
        writeFile(sibling(".json"), label, AtomicFile::Access::OwnerOnly);
        m_writtenLabel = std::move(label);
    }
    writeFile(m_path, bytes, AtomicFile::Access::OwnerOnly);
}

void RecoveryCopy::discard()
{
    if (!m_lock.isLocked())
        return;
    QFile::remove(m_path);
    QFile::remove(sibling(".json"));
    m_writtenLabel.clear();
    m_lock.unlock();
}

fs::path RecoveryCopy::sibling(const char* extension) const
{
    return fs::path(m_path).replace_extension(extension);
}

} // namespace cw
