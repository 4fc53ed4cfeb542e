#include "tests/storage/scratch/scratch.h"

#include <QDir>
#include <QDirIterator>

#include <sys/resource.h>

#include <csignal>
#include <utility>

namespace cw::test {

namespace fs = std::filesystem;

namespace {

/// Returns the limit that it replaces.
std::uint64_t limitFileSize(std::uint64_t bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const std::uint64_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

fs::path Scratch::path() const
{
    return fs::canonical(toPath(m_folder.path()));
}

fs::path Scratch::operator/(std::string_view name) const
{
    fs::path file = path() / toPath(name);
    fs::create_directories(file.parent_path());
    return file;
}

fs::path Scratch::write(std::string_view name, std::string_view bytes) const
{
    writeFile(*this / name, bytes);
    return *this / name;
}

QStringList Scratch::listing(std::string_view folder) const
{
    const QDir root(path() / toPath(folder));
    QStringList names;
    QDirIterator each(root.path(), QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                      QDirIterator::Subdirectories);
    while (each.hasNext())
        names << root.relativeFilePath(each.next());
    names.sort();
    return names;
}

FullDisk::FullDisk(std::uint64_t bytes) : m_before(limitFileSize(bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    limitFileSize(m_before);
}

QStringList codesOf(const Diagnostics& diagnostics)
{
    QStringList codes;
    for (const Diagnostic& diagnostic : diagnostics)
        codes << QString::fromStdString(diagnostic.code);
    return codes;
}

int killCount(int usual)
{
    const int asked = qEnvironmentVariableIntValue("CHARTWRIGHT_KILLS");
    return asked > 0 ? asked : usual;
}

} // namespace cw::test
