#include "core/io/files.h"

#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QFile>
#include <QFileInfo>

namespace cw {

std::filesystem::path toPath(const QString& text)
{
    return text.toStdU16String();
}

std::filesystem::path toPath(std::string_view utf8)
{
    return toPath(QString::fromUtf8(utf8.data(), std::ssize(utf8)));
}

QString toQString(const std::filesystem::path& path)
{
    return QFile(path).fileName();
}

std::string toUtf8(const std::filesystem::path& path)
{
    return toQString(path).toStdString();
}

std::string readFile(const std::filesystem::path& path, std::int64_t maxBytes)
{
    QFile file(path);
    const auto unreadable = [&](const std::string& reason) {
        return Error("unreadable-file", say("cannot be read: %1.", reason), toUtf8(path));
    };
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        throw unreadable(say("it is not a regular file"));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw unreadable(file.errorString().toStdString());
    if (file.size() > maxBytes)
        throw Error("file-too-large", say("is %1 bytes long, and the limit is %2.", file.size(), maxBytes),
                    toUtf8(path));
    std::string bytes(file.size(), '\0');
    if (file.read(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        throw unreadable(file.errorString().toStdString());
    return bytes;
}

AtomicFile::AtomicFile(const std::filesystem::path& path, Access access) : m_file(toQString(path))
{
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
    if (access == Access::OwnerOnly && !m_file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        fail();
}

void AtomicFile::write(std::string_view bytes)
{
    // Qt reports a write that the disk cut short with no reason; the next one has it.
    while (!bytes.empty()) {
        const qint64 written = m_file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            fail();
        bytes.remove_prefix(written);
    }
}

void AtomicFile::seek(std::int64_t offset)
{
    if (!m_file.seek(offset))
        fail();
}

void AtomicFile::flush()
{
    if (!m_file.flush())
        fail();
}

void AtomicFile::commit()
{
    // On Qt 6.4 commit() succeeds even when its own flush fails.
    flush();
    if (!m_file.commit())
        fail();
}

void AtomicFile::fail() const
{
    throw Error("unwritable-file",
                say("cannot be written: %1. Nothing was overwritten.", m_file.errorString().toStdString()),
                m_file.fileName().toStdString());
}

void writeFile(const std::filesystem::path& path, std::string_view bytes, AtomicFile::Access access)
{
    AtomicFile file(path, access);
    file.write(bytes);
    file.commit();
}

} // namespace cw
