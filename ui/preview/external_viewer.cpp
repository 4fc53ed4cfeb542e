#include "ui/preview/external_viewer.h"

#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "core/storage/save_project.h"
#include "ui/playback/player.h"
#include "ui/session/jobs.h"

#include <QInputDialog>
#include <QProcess>
#include <QSettings>

namespace cw {

namespace {

const char* const viewerCommandKey = "preview/viewer";

bool viewersRead(const std::filesystem::path& file)
{
    const FileFormat* format = findFormat(file);
    return format && (format->id == "bms" || format->id == "bmson");
}

} // namespace

QStringList viewerArguments(const QString& command, const QString& file, int measure)
{
    QStringList words = QProcess::splitCommand(command);
    if (!command.contains("{file}"))
        words << "{file}";
    return words.replaceInStrings("{measure}", QString::number(measure)).replaceInStrings("{file}", file);
}

ExternalViewer::ExternalViewer(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

bool ExternalViewer::askForCommand()
{
    QSettings settings;
    bool accepted = false;
    const QString command =
        QInputDialog::getText(
            m_workbench.window(), tr("External viewer"),
            tr("The command that starts your viewer. Put quotes around a path with spaces.\n"
               "For example:  \"/opt/My Viewer/viewer\" -P -N{measure} {file}"),
            QLineEdit::Normal, settings.value(viewerCommandKey).toString(), &accepted)
            .trimmed();
    if (accepted)
        settings.setValue(viewerCommandKey, command);
    return accepted && !command.isEmpty();
}

QString ExternalViewer::fileToShow(const Session& session)
{
    if (!session.isModified() && viewersRead(session.file().path) && session.project().charts.size() == 1)
        return toQString(std::filesystem::absolute(session.file().path));
    // A copy with its own sounds, so that nothing is written to the song's folder.
    if (!m_copy.emplace().isValid())
        throw Error("no-temporary-folder", m_copy->errorString().toStdString());
    const std::filesystem::path origin = toPath(session.chart().origin->fileName);
    const std::filesystem::path file =
        toPath(m_copy->path()) / ("preview" + (viewersRead(origin) ? extensionOf(origin) : ".bms"));
    const SaveOptions options{.chart = session.chartIndex(),
                              .chartWasPicked = true,
                              .copySounds = true,
                              .soundFont = toPath(m_workbench.findChild<Player*>()->settings().soundFont)};
    Diagnostics losses;
    const auto save = [&, project = session.project()](Progress& progress) {
        const SavePlan plan = planSave(project, file, options, progress);
        commitSave(plan, progress);
        losses = plan.losses;
    };
    if (!runWithProgress(m_workbench.window(), tr("Preparing the chart for the viewer"), save))
        return {};
    QStringList lost;
    for (const Diagnostic& loss : losses)
        lost << QString::fromStdString(loss.message);
    if (!lost.isEmpty())
        m_workbench.showMessage(tr("In the viewer's copy: %1").arg(lost.join(' ')));
    return toQString(file);
}

void ExternalViewer::launch()
{
    m_workbench.commitTyping();
    if (QSettings().value(viewerCommandKey).toString().isEmpty() && !askForCommand())
        return;
    const Session& session = *m_workbench.session();
    const int measure = session.chart().timing.measures().at(session.here());
    const QString file = fileToShow(session);
    if (file.isEmpty())
        return;
    QStringList words = viewerArguments(QSettings().value(viewerCommandKey).toString(), file, measure);
    const QString program = words.takeFirst();
    // Never the chart itself, which comes from a stranger.
    if (program == file || !QProcess::startDetached(program, words))
        throw Error("viewer-not-started",
                    tr("The viewer %1 could not be started. Check it under Play > Set external viewer.")
                        .arg(program)
                        .toStdString());
}

} // namespace cw
