#include "ui/release/install.h"

#include "core/io/files.h"
#include "core/model/title.h"
#include "core/release/portable_names.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/release/release_dialog.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace cw {

namespace {

QString firstFewOf(const Diagnostics& problems)
{
    constexpr std::size_t most = 8;
    QStringList lines;
    for (const Diagnostic& problem : std::span(problems).first(std::min(most, problems.size())))
        lines << QString::fromStdString(problem.toText());
    if (problems.size() > most)
        lines << ReleaseText::tr("…and %1 more.").arg(problems.size() - most);
    return lines.join('\n');
}

QString askWhereToRelease(QWidget* parent, const Project& project)
{
    const std::string title = project.field(project.charts.front(), Field::Title);
    QFileDialog dialog(parent, ReleaseText::tr("Release the song"), toQString(startFolder(project)),
                       ReleaseText::tr("Zip archive (*.zip)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("zip");
    dialog.selectFile(QString::fromStdString(portableText(songTitle(title), "song") + ".zip"));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

/// It lists every one, since a chart could hide a private file among harmless ones.
bool mayShipForeignFiles(QWidget* parent, const Diagnostics& files)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(ReleaseText::tr("Release the song"));
    dialog.resize(620, 300);
    auto* list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    for (const Diagnostic& file : files)
        list->addItem(QString::fromStdString(file.toText()));
    auto* agreed = new QCheckBox(ReleaseText::tr("&Include these files"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(plainLabel(ReleaseText::tr("The charts name files that may not be the song's own. Everyone "
                                            "who gets the release would get them.")));
    form->addRow(list);
    form->addRow(agreed);
    QObject::connect(agreed, &QCheckBox::toggled, addOkAndCancel(dialog, *form, ReleaseText::tr("Release")),
                     &QWidget::setEnabled);
    return dialog.exec() == QDialog::Accepted && agreed->isChecked();
}

bool mayGoAhead(const Workbench& workbench, const ReleasePlan& plan, const QString& file)
{
    if (!plan.errors.empty()) {
        workbench.showError(ReleaseText::tr("The song has errors, so it was not released. The Problems panel "
                                            "leads to each.\n\n%1")
                                .arg(firstFewOf(plan.errors)));
        return false;
    }
    if (!plan.foreignFiles.empty() && !mayShipForeignFiles(workbench.window(), plan.foreignFiles))
        return false;
    Diagnostics lacking = plan.losses;
    lacking.insert(lacking.end(), plan.warnings.begin(), plan.warnings.end());
    return lacking.empty() || askAboutLosses(workbench.window(), QFileInfo(file).fileName(), lacking,
                                             false) == LossAnswer::SaveAnyway;
}

void releaseWithDialogs(Workbench& workbench)
{
    workbench.commitTyping();
    QWidget* window = workbench.window();
    const Project project = workbench.session()->project();
    const std::optional<ReleaseOptions> options = askHowToRelease(window, project);
    const QString file = options ? askWhereToRelease(window, project) : QString();
    if (!options || file.isEmpty())
        return;
    if (!file.endsWith(".zip", Qt::CaseInsensitive)) {
        workbench.showError(ReleaseText::tr("“%1” must end in .zip.").arg(file));
        return;
    }
    ReleasePlan plan;
    if (!runWithProgress(window, ReleaseText::tr("Checking the song…"),
                         [&](Progress& progress) { plan = planRelease(project, *options, progress); }) ||
        !mayGoAhead(workbench, plan, file))
        return;
    const std::size_t count = plan.files.size();
    if (runWithProgress(window, ReleaseText::tr("Converting and packing…"), [&](Progress& progress) {
            writeRelease(std::move(plan), toPath(file), true, progress);
        }))
        workbench.showMessage(
            ReleaseText::tr("Released %n files to %1.", nullptr, static_cast<int>(count)).arg(file));
}

} // namespace

void installRelease(Workbench& workbench)
{
    workbench.actions().add({.id = "file.release",
                             .text = ReleaseText::tr("Re&lease as a zip…"),
                             .menu = Menu::File,
                             .group = 30,
                             .icon = "package",
                             .run = [&workbench] { releaseWithDialogs(workbench); }});
}

} // namespace cw
