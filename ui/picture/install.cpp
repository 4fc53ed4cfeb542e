#include "ui/picture/install.h"

#include "core/io/files.h"
#include "ui/files/places.h"
#include "ui/picture/chart_picture.h"
#include "ui/session/file_name.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

#include <QFileDialog>

namespace cw {

namespace {

struct PictureWish {
    QString file; ///< Empty if the user cancelled.
    Theme theme = Theme::Dark;
};

PictureWish askWhereToPicture(QWidget* parent, const Project& project, const Chart& chart)
{
    QFileDialog dialog(parent, PictureText::tr("Save a picture of the chart"),
                       toQString(startFolder(project)));
    const QStringList dark{PictureText::tr("PNG image, dark (*.png)"),
                           PictureText::tr("PDF document, dark (*.pdf)")};
    const QStringList light{PictureText::tr("PNG image, light for printing (*.png)"),
                            PictureText::tr("PDF document, light for printing (*.pdf)")};
    dialog.setNameFilters(colours().theme == Theme::Dark ? dark + light : light + dark);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains(".pdf") ? "pdf" : "png");
    });
    QString name = QString::fromStdString(project.field(chart, Field::Title));
    if (const QString own = QString::fromStdString(project.field(chart, Field::ChartName));
        !name.contains(own))
        name += ' ' + own;
    // A dot would pass for the start of an extension.
    dialog.selectFile(fileNameFrom(name.replace('.', ' ')));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return {dialog.selectedFiles().value(0),
            light.contains(dialog.selectedNameFilter()) ? Theme::Light : Theme::Dark};
}

void pictureWithDialog(Workbench& workbench)
{
    workbench.commitTyping();
    const Project project = workbench.session()->project();
    const Chart chart = workbench.session()->chart();
    const PictureWish wish = askWhereToPicture(workbench.window(), project, chart);
    if (!wish.file.isEmpty() &&
        runWithProgress(workbench.window(), PictureText::tr("Drawing…"), [&](Progress& progress) {
            writeChartPicture(project, chart, toPath(wish.file), progress, wish.theme);
        }))
        workbench.showMessage(PictureText::tr("Saved the picture as %1.").arg(wish.file));
}

} // namespace

void installPicture(Workbench& workbench)
{
    workbench.actions().add({.id = "file.picture",
                             .text = PictureText::tr("Save a chart pic&ture…"),
                             .menu = Menu::File,
                             .group = 30,
                             .icon = "picture",
                             .run = [&workbench] { pictureWithDialog(workbench); }});
}

} // namespace cw
