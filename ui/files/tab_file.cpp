#include "ui/files/tab_file.h"

#include "core/storage/format_registry.h"
#include "ui/files/places.h"

#include <QFile>
#include <QFileInfo>

namespace cw {

FileStamp FileStamp::of(const std::filesystem::path& file)
{
    const QFileInfo info(file);
    return info.isFile() ? FileStamp{info.fileTime(QFile::FileModificationTime), info.size()} : FileStamp();
}

TabFile::TabFile(Session& session) : QObject(&session), m_session(session)
{
    const FileFormat* format = findFormat(session.file().path);
    m_knowledge = {.stamp = FileStamp::of(session.file().path),
                   .chart = session.chart().id,
                   .mayOverwrite = format && format->savesInPlace};
    connect(&session, &Session::projectChanged, this, &TabFile::update);
    connect(&session, &Session::fileChanged, this, &TabFile::update);
}

TabFile& TabFile::of(const Session& session)
{
    return *session.findChild<TabFile*>({}, Qt::FindDirectChildrenOnly);
}

void TabFile::adopt(std::unique_ptr<RecoveryCopy> copy)
{
    m_writer.emplace(std::move(copy), [this](const std::string& reason) {
        emit recoveryFailed(QString::fromStdString(reason));
    });
}

void TabFile::discardRecoveryCopy()
{
    if (m_writer)
        m_writer->discard();
}

void TabFile::update()
{
    if (!m_session.isModified())
        return discardRecoveryCopy();
    if (!m_writer)
        adopt(std::make_unique<RecoveryCopy>(recoveryFolder()));
    const SessionFile& file = m_session.file();
    m_writer->keep({m_session.project(), file.path, m_knowledge.chart, file.passphrase});
}

} // namespace cw
