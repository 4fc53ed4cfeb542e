#pragma once

#include <QString>

#include <filesystem>

namespace cw::test {

/// A path inside the project.
[[nodiscard]] std::filesystem::path sourcePath(const char* relative);
/// A program that the build made, such as "chartwright-cli".
[[nodiscard]] QString programPath(const char* name);
/// A path inside the folder of real songs beside the project. Call `CW_NEEDS_SHARED_FILES` first.
[[nodiscard]] std::filesystem::path sharedPath(const char* relative);

[[nodiscard]] bool findSharedFiles();
/// Whether any test asked for the shared files in vain.
[[nodiscard]] bool missedSharedFiles();

} // namespace cw::test

#define CW_NEEDS_SHARED_FILES()                                                                              \
    if (!cw::test::findSharedFiles())                                                                        \
    QSKIP("../shared/corpus is not there")
