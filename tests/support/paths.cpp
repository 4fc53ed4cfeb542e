#include "tests/support/paths.h"

#include "core/io/files.h"

namespace cw::test {

namespace {

bool sharedFilesMissed = false;

} // namespace

std::filesystem::path sourcePath(const char* relative)
{
    return toPath(std::string_view(SOURCE_FOLDER)) / relative;
}

QString programPath(const char* name)
{
    return QString(PROGRAM_FOLDER "/") + name;
}

std::filesystem::path sharedPath(const char* relative)
{
    return (sourcePath("../shared") / relative).lexically_normal();
}

bool findSharedFiles()
{
    sharedFilesMissed = !std::filesystem::is_directory(sharedPath("corpus"));
    return !sharedFilesMissed;
}

bool missedSharedFiles()
{
    return sharedFilesMissed;
}

} // namespace cw::test
