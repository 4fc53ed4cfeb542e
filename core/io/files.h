#pragma once

#include "core/model/input_limits.h"

#include <QSaveFile>
#include <QString>

#include <filesystem>
#include <string>
#include <string_view>

namespace cw {

[[nodiscard]] std::filesystem::path toPath(const QString& text);
[[nodiscard]] std::filesystem::path toPath(std::string_view utf8);
[[nodiscard]] QString toQString(const std::filesystem::path& path);
[[nodiscard]] std::string toUtf8(const std::filesystem::path& path);

/// Throws `Error` if the file cannot be read, is not a regular file, or is larger than `maxBytes`.
[[nodiscard]] std::string readFile(const std::filesystem::path& path,
                                   std::int64_t maxBytes = limits::chartFileBytes);

/// The only way to write a file. The target is replaced whole by `commit`, or not at all. Throws `Error`.
class AtomicFile {
public:
    enum class Access : std::uint8_t { Usual, OwnerOnly };

    explicit AtomicFile(const std::filesystem::path& path, Access access = Access::Usual);

    void write(std::string_view bytes);
    void seek(std::int64_t offset);
    [[nodiscard]] std::int64_t offset() const { return m_file.pos(); }
    [[nodiscard]] std::int64_t size() const { return m_file.size(); }
    /// Hands everything to the system, so that a full disk shows before any of several files is committed.
    void flush();
    /// For reading back what was flushed, before it is committed.
    [[nodiscard]] int handle() const { return m_file.handle(); }
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes,
               AtomicFile::Access access = AtomicFile::Access::Usual);

} // namespace cw
