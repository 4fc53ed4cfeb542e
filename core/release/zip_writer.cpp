#include "core/release/zip_writer.h"

#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QDateTime>
#include <QFile>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>

namespace cw {

ZipWriter::ZipWriter(const std::filesystem::path& target)
    : m_target(target), m_file(target), m_zip(archive_write_new(), archive_write_free)
{
    const auto pass = [](archive*, void* pointer, const void* bytes, std::size_t count) {
        auto& self = *static_cast<ZipWriter*>(pointer);
        try {
            if (!self.m_failure)
                self.m_file.write({static_cast<const char*>(bytes), count});
        } catch (...) {
            self.m_failure = std::current_exception();
        }
        return static_cast<la_ssize_t>(count);
    };
    check(archive_write_set_format_zip(m_zip.get()) == ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(m_zip.get(), 1);
    check(archive_write_open(m_zip.get(), this, nullptr, pass, nullptr) == ARCHIVE_OK);
}

void ZipWriter::add(const std::string& name, std::string_view bytes)
{
    begin(name, std::ssize(bytes));
    write(bytes);
}

void ZipWriter::addCopy(const std::string& name, const std::filesystem::path& source)
{
    constexpr qint64 piece = 1 << 20;
    QFile file(source);
    const auto refuse = [&] {
        throw Error("unreadable-file", say("cannot be copied: %1.", file.errorString().toStdString()),
                    toUtf8(source));
    };
    if (!file.open(QIODevice::ReadOnly))
        refuse();
    qint64 left = file.size();
    begin(name, left);
    while (left > 0) {
        const QByteArray bytes = file.read(std::min(left, piece));
        if (bytes.isEmpty())
            refuse();
        write({bytes.data(), static_cast<std::size_t>(bytes.size())});
        left -= bytes.size();
    }
}

void ZipWriter::commit()
{
    check(archive_write_close(m_zip.get()) == ARCHIVE_OK);
    m_file.commit();
}

void ZipWriter::begin(const std::string& name, std::int64_t size)
{
    static constexpr std::array compressed{".ogg", ".png", ".jpg", ".jpeg", ".mp4", ".mpg", ".wmv", ".webm"};
    const bool isStored =
        std::ranges::any_of(compressed, [&](const char* extension) { return name.ends_with(extension); });
    const auto choose =
        isStored ? archive_write_zip_set_compression_store : archive_write_zip_set_compression_deflate;
    check(choose(m_zip.get()) == ARCHIVE_OK);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), size);
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    check(archive_write_header(m_zip.get(), entry.get()) == ARCHIVE_OK);
}

void ZipWriter::write(std::string_view bytes)
{
    check(bytes.empty() || archive_write_data(m_zip.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

void ZipWriter::check(bool succeeded) const
{
    if (m_failure)
        std::rethrow_exception(m_failure);
    if (succeeded)
        return;
    const char* reason = archive_error_string(m_zip.get());
    throw Error("unwritable-file",
                say("cannot be written as a zip archive: %1.", reason ? reason : say("it failed")),
                toUtf8(m_target));
}

} // namespace cw
