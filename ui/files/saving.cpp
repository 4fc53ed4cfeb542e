#include "ui/files/saving.h"

#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"
#include "core/storage/project_folder.h"
#include "core/storage/save_history.h"
#include "ui/files/opening.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/files/tab_file.h"
#include "ui/session/file_name.h"
#include "ui/session/jobs.h"
#include "ui/session/sound_font_setting.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace cw {

namespace fs = std::filesystem;

namespace {

constexpr auto projectExtension = ".chartproj";

bool losesSoundLabels(const Project& project, const FileFormat& format)
{
    return !format.holdsProject && std::ranges::any_of(*project.sounds, [&](const Sound& sound) {
        // A voice's group is its track.
        return sound.colour != 0 || (!sound.group.empty() && !(sound.voice() && format.id == "midi"));
    });
}

/// One attempt to get a tab onto the disk, with every question on the way.
class Saver {
public:
    enum class Purpose : std::uint8_t { Song, ProjectOnly, ChartCopy };

    Saver(Workbench& workbench, Session& session, Purpose purpose = Purpose::Song)
        : m_workbench(workbench),
          m_session(session),
          m_known(TabFile::of(session).knowledge()),
          m_purpose(purpose),
          m_passphrase(session.file().passphrase)
    {
        workbench.commitTyping();
    }

    void setPassphrase(const std::string& passphrase) { m_passphrase = passphrase; }

    bool toOwnFile()
    {
        const fs::path path = m_session.file().path;
        if (!m_known.mayOverwrite || (m_purpose == Purpose::ProjectOnly && !formatToWrite(path).holdsProject))
            return toChosenFile(suggestion(projectExtension));
        if (const FileStamp now = FileStamp::of(path); now != m_known.stamp && now.modified.isValid()) {
            const QString text = FilesText::tr("Another program has changed “%1” since it was opened.");
            const std::size_t answer = ask(window(), QMessageBox::Warning, text.arg(m_session.name()),
                                           {{FilesText::tr("Save &as…")},
                                            {FilesText::tr("&Overwrite"), QMessageBox::DestructiveRole},
                                            {FilesText::tr("Cancel"), QMessageBox::RejectRole}});
            if (answer != 1)
                return answer == 0 && toChosenFile(path);
        }
        const std::size_t chart = m_session.project().indexOf(m_known.chart).value_or(m_session.chartIndex());
        return write(path, chart);
    }

    bool toChosenFile(const fs::path& suggested)
    {
        const QString title =
            m_purpose == Purpose::ChartCopy ? FilesText::tr("Save chart copy as") : FilesText::tr("Save as");
        const fs::path path = chooseFileToSave(window(), title, suggested, m_purpose == Purpose::ProjectOnly);
        if (path.empty())
            return false;
        if (const Session* open = sessionOfFile(m_workbench, path);
            open && (open != &m_session || m_purpose == Purpose::ChartCopy)) {
            m_workbench.showError(
                FilesText::tr("“%1” is open in a tab. Close that first, or choose another name.")
                    .arg(open->name()));
            return toChosenFile(suggested);
        }
        return write(path, m_session.chartIndex());
    }

    [[nodiscard]] fs::path suggestion(const std::string& extension) const
    {
        if (fs::path own = m_session.file().path; !own.empty())
            return own.replace_extension(extension);
        return startFolder(m_session.project()) / (toPath(fileNameFor(m_session.project())) += extension);
    }

private:
    [[nodiscard]] QWidget* window() const { return m_workbench.window(); }

    bool write(const fs::path& path, std::size_t chart)
    {
        try {
            return planAndCommit(path, chart);
        } catch (const Cancelled&) {
            return false;
        } catch (const Error& error) {
            const QString text = FilesText::tr("“%1” was not saved.\n\n%2")
                                     .arg(toQString(path.filename()), QString::fromUtf8(error.what()));
            return ask(window(), QMessageBox::Critical, text,
                       {{FilesText::tr("Save &as…")}, {FilesText::tr("Cancel"), QMessageBox::RejectRole}}) ==
                       0 &&
                   toChosenFile(path);
        }
    }

    void runJob(const fs::path& path, const std::function<void(Progress&)>& job) const
    {
        if (!runWithProgress(window(), FilesText::tr("Saving %1…").arg(toQString(path.filename())), job))
            throw Cancelled();
    }

    bool planAndCommit(const fs::path& path, std::size_t chart)
    {
        Project project = m_session.project();
        const std::uint64_t revision = m_session.document().revision();
        const bool isOwnFile = path == m_session.file().path;
        if (m_purpose == Purpose::ChartCopy)
            project = chartAlone(project, std::exchange(chart, 0));
        SaveOptions options{.chart = chart, .passphrase = m_passphrase, .soundFont = chosenSoundFont()};
        SavePlan plan;
        const auto makePlan = [&](Progress& progress) { plan = planSave(project, path, options, progress); };
        runJob(path, makePlan);
        options.copySounds = !isOwnFile && plan.filesLeftBehind > 0 && wantsCopies(plan);
        if (options.copySounds)
            runJob(path, makePlan);
        if (!m_passphrase.empty() && !formatToWrite(path).holdsProject)
            plan.losses.push_back(
                {.code = "passphrase",
                 .message = FilesText::tr("Only a project file has a passphrase. Anyone can "
                                          "read this file.")
                                .toStdString()});
        if (losesSoundLabels(project, formatToWrite(path)))
            plan.losses.push_back(
                {.code = "sound-labels",
                 .message = FilesText::tr("Only a project file keeps the groups and colours "
                                          "of sounds.")
                                .toStdString()});
        if (const LossAnswer answer = review(plan, isOwnFile); answer != LossAnswer::SaveAnyway)
            return answer == LossAnswer::SaveAsProject && toChosenFile(suggestion(projectExtension));

        Diagnostics trouble;
        const SaveHistory history(historyFolder());
        const PassphraseChange change{m_session.file().passphrase, m_passphrase};
        runJob(path, [&](Progress& progress) { trouble = history.commit(plan, change, progress); });
        if (!isOwnFile)
            addRecentFile(path);
        noteSaved(plan, project.charts[chart].id, revision, options.copySounds);
        for (const Diagnostic& each : trouble)
            m_workbench.showError(QString::fromStdString(each.message));
        return true;
    }

    [[nodiscard]] bool wantsCopies(const SavePlan& plan) const
    {
        const QString text =
            FilesText::tr(
                "“%1” looks for its sounds and images in its own folder, which lacks %2 of them. Copy "
                "them there?")
                .arg(toQString(plan.target.filename()), QString::number(plan.filesLeftBehind));
        const std::size_t answer = ask(window(), QMessageBox::Question, text,
                                       {{FilesText::tr("&Copy them")},
                                        {FilesText::tr("Save &without them"), QMessageBox::DestructiveRole},
                                        {FilesText::tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == 2)
            throw Cancelled();
        return answer == 0;
    }

    /// What the user has accepted for this file is not asked again at every save.
    [[nodiscard]] LossAnswer review(const SavePlan& plan, bool isOwnFile) const
    {
        const auto isAccepted = [&](const Diagnostic& loss) {
            return isOwnFile && std::ranges::count(m_known.acceptedLosses, loss) > 0;
        };
        if (std::ranges::all_of(plan.losses, isAccepted))
            return LossAnswer::SaveAnyway;
        return askAboutLosses(window(), toQString(plan.target.filename()), plan.losses,
                              m_purpose == Purpose::Song);
    }

    void noteSaved(const SavePlan& plan, ChartId chart, std::uint64_t revision, bool soundsWereCopied)
    {
        const QString name = toQString(plan.target.filename());
        if (m_purpose == Purpose::ChartCopy)
            return m_workbench.showMessage(FilesText::tr("Saved a copy of the chart as %1.").arg(name));
        if (std::ranges::count(plan.losses, otherChartsLoss, &Diagnostic::code) > 0) {
            // The song as a whole is not in this file, so the tab does not count as saved by it.
            if (plan.target == m_session.file().path) {
                m_known.stamp = FileStamp::of(plan.target);
                m_session.setSavedRevision(std::nullopt);
            }
            return m_workbench.showMessage(
                FilesText::tr("Saved one chart as %1, and not the others.").arg(name));
        }
        m_known = {FileStamp::of(plan.target), chart, true, plan.losses};
        if (m_session.project().folder.empty() || (soundsWereCopied && plan.losses.empty()))
            m_session.setFolder(folderOf(plan.target));
        m_session.setFile({plan.target, m_passphrase, m_session.file().readProblems});
        m_session.setSavedRevision(revision);
        m_workbench.showMessage(FilesText::tr("Saved %1.").arg(name));
    }

    Workbench& m_workbench;
    Session& m_session;
    FileKnowledge& m_known;
    Purpose m_purpose;
    std::string m_passphrase;
};

} // namespace

bool save(Workbench& workbench, Session& session)
{
    return Saver(workbench, session).toOwnFile();
}

bool saveAs(Workbench& workbench, Session& session)
{
    Saver saver(workbench, session);
    const bool fitsOwnFormat =
        TabFile::of(session).knowledge().mayOverwrite && session.project().charts.size() == 1;
    return saver.toChosenFile(fitsOwnFormat ? session.file().path : saver.suggestion(projectExtension));
}

bool saveChartCopy(Workbench& workbench, Session& session)
{
    Saver saver(workbench, session, Saver::Purpose::ChartCopy);
    const fs::path origin = toPath(std::string_view(session.chart().origin->fileName)).filename();
    const FileFormat* format = findFormat(origin);
    const QString label = QString::fromStdString(session.project().chartLabel(session.chart()));
    const fs::path name = format && format->savesInPlace ? origin : toPath(fileNameFrom(label) + ".bms");
    return saver.toChosenFile(saver.suggestion(projectExtension).replace_filename(name));
}

bool saveWithPassphrase(Workbench& workbench, Session& session, const std::string& passphrase)
{
    Saver saver(workbench, session, Saver::Purpose::ProjectOnly);
    saver.setPassphrase(passphrase);
    return saver.toOwnFile();
}

bool mayLetGo(Workbench& workbench, Session& session)
{
    if (!session.isModified())
        return true;
    workbench.showSession(&session);
    const std::size_t answer = ask(workbench.window(), QMessageBox::Warning,
                                   FilesText::tr("“%1” has unsaved changes. Save them?").arg(session.name()),
                                   {{FilesText::tr("&Save")},
                                    {FilesText::tr("&Discard"), QMessageBox::DestructiveRole},
                                    {FilesText::tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 1 || (answer == 0 && save(workbench, session) && !session.isModified());
}

} // namespace cw
