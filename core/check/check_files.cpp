#include "core/check/check_files.h"

#include "core/audio/sound_bank.h"
#include "core/check/text_problems.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/title.h"
#include "core/model/translation.h"
#include "core/storage/format_registry.h"

#include <QDir>

namespace cw {

namespace {

namespace fs = std::filesystem;

class PathChecker {
public:
    PathChecker(const OpenOptions& opening, const CheckOptions& checking, Progress& progress)
        : m_opening(opening), m_checking(checking), m_progress(progress)
    {
    }

    Diagnostics check(const fs::path& path)
    {
        if (!QFileInfo(path).isDir())
            checkSong({path});
        else if (checkFolder(path) == 0)
            return {
                Error("no-charts", say("holds no chart or project to check."), toUtf8(path)).diagnostic()};
        return std::move(m_found);
    }

private:
    /// Returns how many files it took.
    std::size_t checkFolder(const fs::path& folder)
    {
        std::vector<fs::path> files;
        for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Name)) {
            const FileFormat* format = findFormat(toPath(name));
            if (format && (format->isDifficulty || format->holdsProject))
                files.push_back(folder / toPath(name));
        }
        checkFilesOfOneFolder(files);
        std::size_t count = files.size();
        for (const QString& name :
             QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name))
            count += checkFolder(folder / toPath(name));
        return count;
    }

    void checkFilesOfOneFolder(const std::vector<fs::path>& files)
    {
        std::map<std::string, std::vector<fs::path>> songs;
        for (const fs::path& file : files) {
            std::vector<fs::path>& song = songs[files.size() == 1 ? std::string() : songOf(file)];
            if (song.size() == limits::charts)
                checkSong(std::exchange(song, {}));
            song.push_back(file);
        }
        for (const auto& [key, song] : songs)
            checkSong(song);
    }

    /// Equal for the files that are difficulties of one song. A copy in another format is not one of them.
    std::string songOf(const fs::path& file)
    {
        try {
            const Project project = openProject(file, m_opening, m_progress).project;
            const std::string title = project.field(project.charts.front(), Field::Title);
            if (const FileFormat& format = formatToRead(file);
                project.charts.size() == 1 && !format.holdsProject && !songTitle(title).empty())
                return spell("%1\n%2", lowerCase(songTitle(title)), format.id);
        } catch (const Error&) {
            // It stands alone, and checking it tells why.
        }
        return toUtf8(file);
    }

    /// Several files have one chart each.
    void checkSong(const std::vector<fs::path>& files)
    {
        ReadResult read;
        try {
            read = files.size() == 1 ? openProject(files.front(), m_opening, m_progress)
                                     : openProjects(files, m_opening, m_progress);
        } catch (const Error& error) {
            m_found.push_back(error.diagnostic());
            return;
        }
        const Project& project = read.project;
        CheckOptions options = m_checking;
        options.textProblems = std::move(read.diagnostics);
        if (const FileFormat* format = findFormat(files.front()); format && format->holdsProject)
            std::ranges::move(storedTextProblems(project), std::back_inserter(options.textProblems));
        options.sounds = std::make_shared<SoundBank>(SoundOptions{project.folder});
        for (Problem& problem : checkProject(project, options, m_progress)) {
            Diagnostic& found = m_found.emplace_back(std::move(problem.diagnostic));
            if (!found.file.empty())
                continue;
            found.file = toUtf8(files[std::min(found.chart.value_or(0), files.size() - 1)]);
            if (found.chart && project.charts.size() > files.size())
                found.message =
                    spell("%1: %2", project.chartLabel(project.charts[*found.chart]), found.message);
        }
    }

    const OpenOptions& m_opening;
    const CheckOptions& m_checking;
    Progress& m_progress;
    Diagnostics m_found;
};

} // namespace

Diagnostics checkPath(const fs::path& path, const OpenOptions& opening, const CheckOptions& checking,
                      Progress& progress)
{
    return PathChecker(opening, checking, progress).check(path);
}

} // namespace cw
