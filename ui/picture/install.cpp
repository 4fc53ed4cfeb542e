#include "ui/picture/install.h"

#include "core/io/files.h"
#include "core/release/portable_names.h"
#include "ui/files/places.h"
#include "ui/picture/chart_picture.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

#include <QFileDialog>

namespace cw {

namespace {

QString askWhereToPicture(QWidget* parent, const Project& project, const Chart& chart)
{
    QFileDialog dialog(parent, PictureText::tr("Save a picture of the chart"), toQString(startFolder()));
    dialog.setNameFilters({PictureText::tr("PNG image (*.png)"), PictureText::tr("PDF document (*.pdf)")});
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains(".pdf") ? "pdf" : "png");
    });
    const std::string name =
        project.field(chart, Field::Title) + ' ' + project.field(chart, Field::ChartName);
    dialog.selectFile(QString::fromStdString(portableText(name, "chart")));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void pictureWithDialog(Workbench& workbench)
{
    workbench.commitTyping();
    const Project project = workbench.session()->project();
    const Chart chart = workbench.session()->chart();
    const QString file = askWhereToPicture(workbench.window(), project, chart);
    if (!file.isEmpty() &&
        runWithProgress(workbench.window(), PictureText::tr("Drawing…"), [&](Progress& progress) {
            writeChartPicture(project, chart, toPath(file), progress);
        }))
        workbench.showMessage(PictureText::tr("Saved the picture as %1.").arg(file));
}

} // namespace

void installPicture(Workbench& workbench)
{
    workbench.actions().add({.id = "file.picture",
                             .text = PictureText::tr("Save a chart pic&ture…"),
                             .menu = Menu::File,
                             .group = 30,
                             .run = [&workbench] { pictureWithDialog(workbench); }});
}

} // namespace cw
