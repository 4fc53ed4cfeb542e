#pragma once

#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "tests/support/refusal.h"

#include <QTemporaryDir>

namespace cw::test {

/// A temporary folder to put songs in.
class Scratch {
public:
    [[nodiscard]] std::filesystem::path path() const;
    /// The folder that will hold it is made.
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const;
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    /// Every file and folder below, sorted, with "/" between the parts of a name.
    [[nodiscard]] QStringList listing(std::string_view folder = ".") const;

private:
    QTemporaryDir m_folder;
};

/// While it lives, writing a file past `bytes` fails as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::uint64_t bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    std::uint64_t m_before = 0;
};

[[nodiscard]] QStringList codesOf(const Diagnostics& diagnostics);
/// How many times the kill tests kill: CHARTWRIGHT_KILLS, else `usual`.
[[nodiscard]] int killCount(int usual);

} // namespace cw::test
