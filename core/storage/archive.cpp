#include "core/storage/archive.h"

#include "core/io/files.h"
#include "core/io/new_file.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <functional>
#include <utility>

namespace cw {

namespace fs = std::filesystem;

namespace {

/// libarchive converts names to the thread's locale, and drops those that it cannot spell there.
class Utf8Locale {
public:
    Q_DISABLE_COPY_MOVE(Utf8Locale)
#ifdef _WIN32
    Utf8Locale() { std::setlocale(LC_CTYPE, ".UTF8"); }
    ~Utf8Locale()
    {
        std::setlocale(LC_CTYPE, m_previous.c_str());
        _configthreadlocale(m_previousScope);
    }

private:
    int m_previousScope = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    std::string m_previous = std::setlocale(LC_CTYPE, nullptr);
#else
    Utf8Locale() = default;
    ~Utf8Locale()
    {
        uselocale(m_previous);
        if (m_locale)
            freelocale(m_locale);
    }

private:
    locale_t m_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t m_previous = uselocale(m_locale);
#endif
};

/// Walks the plain files of a zip archive.
class ZipReader {
public:
    ZipReader(const fs::path& path, const std::string& encoding)
        : m_path(path), m_file(path), m_encoding(encoding.empty() ? "Shift_JIS" : encoding)
    {
        if (!QStringDecoder(m_encoding.c_str()).isValid())
            refuse("unknown-encoding", say("\"%1\" is not a known encoding.", m_encoding));
        if (const QFileInfo info(m_file); info.exists() && !info.isFile())
            refuse("unreadable-file", say("cannot be read: it is not a regular file."));
        if (!m_file.open(QIODevice::ReadOnly))
            refuse("unreadable-file", say("cannot be read: %1.", m_file.errorString().toStdString()));
        archive_read_support_format_zip_seekable(m_zip.get());
        check(archive_read_open_fd(m_zip.get(), m_file.handle(), m_buffer.size()));
    }

    [[nodiscard]] bool next()
    {
        while (check(archive_read_next_header(m_zip.get(), &m_entry)) != ARCHIVE_EOF) {
            if (++m_entries > mostArchiveEntries)
                refuse("archive-too-large", say("holds more than %1 files.", mostArchiveEntries));
            m_name = decodedName();
            if (archive_entry_filetype(m_entry) == AE_IFREG && !m_name.endsWith('/') &&
                !m_name.startsWith("__MACOSX/"))
                return true;
        }
        return false;
    }

    [[nodiscard]] std::int64_t size() const { return std::max<std::int64_t>(0, archive_entry_size(m_entry)); }

    [[nodiscard]] fs::path safeName() const
    {
        fs::path name = toPath(m_name);
        if (name.empty() || name.has_root_path() || m_name.split('/').contains(".."))
            refuse("unsafe-archive", say("would write \"%1\" outside its own folder, so it was not unpacked.",
                                         m_name.toStdString()));
        return name;
    }

    void copyTo(NewFile& file, const std::function<void(std::int64_t)>& copied)
    {
        std::int64_t left = size();
        while (const la_ssize_t count = archive_read_data(m_zip.get(), m_buffer.data(), m_buffer.size())) {
            if (count < 0)
                fail();
            if (count > left)
                refuse("damaged-archive", say("is damaged: \"%1\" is larger than it says. Download it again.",
                                              m_name.toStdString()));
            left -= count;
            file.write({m_buffer.data(), static_cast<std::size_t>(count)});
            copied(count);
        }
    }

    [[noreturn]] void refuse(std::string code, std::string message) const
    {
        throw Error(std::move(code), std::move(message), toUtf8(m_path));
    }

private:
    /// A zip name is UTF-8, flagged or not, or else in the code page of the system that made it.
    [[nodiscard]] QString decodedName() const
    {
        const QByteArray bytes(archive_entry_pathname(m_entry));
        QString name = bytes.isValidUtf8() ? QString::fromUtf8(bytes)
                                           : QString(QStringDecoder(m_encoding.c_str()).decode(bytes));
        return name.replace('\\', '/');
    }

    int check(int status) const
    {
        if (status < ARCHIVE_WARN)
            fail();
        return status;
    }

    [[noreturn]] void fail() const
    {
        const char* reason = archive_error_string(m_zip.get());
        refuse("damaged-archive", say("cannot be unpacked as a zip archive: %1. Unpack it yourself, and open "
                                      "the song's folder.",
                                      trimmed(reason ? reason : say("it is damaged"))));
    }

    [[maybe_unused]] Utf8Locale m_locale;
    fs::path m_path;
    QFile m_file;
    std::string m_encoding;
    std::unique_ptr<archive, int (*)(archive*)> m_zip{archive_read_new(), archive_read_free};
    std::vector<char> m_buffer = std::vector<char>(1 << 16);
    archive_entry* m_entry = nullptr;
    std::size_t m_entries = 0;
    QString m_name;
};

/// Reads the directory alone, so that a refusal is quick and comes before any write.
std::int64_t checkedUnpackedSize(const fs::path& archive, const std::string& encoding)
{
    std::int64_t total = 0;
    for (ZipReader zip(archive, encoding); zip.next(); total += zip.size()) {
        std::ignore = zip.safeName();
        if (zip.size() > limits::unpackedArchiveBytes - total)
            zip.refuse("archive-too-large",
                       say("unpacks to more than the limit of %1 bytes.", limits::unpackedArchiveBytes));
    }
    return total;
}

fs::path makeNewFolder(const fs::path& parent, const std::string& name)
{
    for (int copy = 1;; ++copy) {
        fs::path folder = parent / toPath(std::string_view(copy == 1 ? name : spell("%1 (%2)", name, copy)));
        std::error_code error;
        if (fs::create_directory(folder, error))
            return folder;
        if (error && error != std::errc::file_exists)
            throw Error("unwritable-folder",
                        say("cannot be made to unpack the archive in: %1.", error.message()), toUtf8(folder));
    }
}

} // namespace

fs::path unpackArchive(const fs::path& archive, const fs::path& parent, const std::string& encoding,
                       Progress& progress)
{
    const auto total = static_cast<double>(checkedUnpackedSize(archive, encoding));
    fs::path folder = makeNewFolder(parent, toUtf8(archive.stem()));
    auto removal = qScopeGuard([&] { QDir(folder).removeRecursively(); });
    fs::path madeLast = folder;
    double done = 0;
    for (ZipReader zip(archive, encoding); zip.next();) {
        const fs::path target = folder / zip.safeName();
        if (std::exchange(madeLast, target.parent_path()) != target.parent_path())
            QDir().mkpath(toQString(madeLast));
        NewFile file(target);
        zip.copyTo(file, [&](std::int64_t bytes) {
            done += static_cast<double>(bytes);
            progress.report(done / total);
        });
    }
    removal.dismiss();
    return folder;
}

} // namespace cw
