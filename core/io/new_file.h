#pragma once

#include <QFile>

#include <filesystem>
#include <string_view>

namespace cw {

/// For a copy, in a folder that was just made, of what is still on the disk elsewhere. Nothing can be lost
/// there, so unlike an `AtomicFile` it does not wait for the disk. Throws `Error`.
class NewFile {
public:
    explicit NewFile(const std::filesystem::path& path);

    void write(std::string_view bytes);

private:
    [[noreturn]] void fail() const;

    QFile m_file;
};

} // namespace cw
