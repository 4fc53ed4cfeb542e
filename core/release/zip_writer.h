#pragma once

#include "core/io/files.h"

#include <exception>
#include <memory>

struct archive;

namespace cw {

/// Streams files into a zip archive, which replaces its target whole on `commit`. Throws `Error`.
class ZipWriter {
public:
    explicit ZipWriter(const std::filesystem::path& target);
    Q_DISABLE_COPY_MOVE(ZipWriter)
    ~ZipWriter() = default;

    void add(const std::string& name, std::string_view bytes);
    void addCopy(const std::string& name, const std::filesystem::path& source);
    void commit();

private:
    void begin(const std::string& name, std::int64_t size);
    void write(std::string_view bytes);
    void check(bool succeeded) const;

    std::filesystem::path m_target;
    AtomicFile m_file;
    std::exception_ptr m_failure; ///< An exception must not pass through C, so it waits here.
    std::unique_ptr<archive, int (*)(archive*)> m_zip;
};

} // namespace cw
