#include "core/formats/project/project_file.h"
#include "core/io/files.h"
#include "ui/files/layout_box.h"
#include "ui/files/opening.h"
#include "ui/files/questions.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cw {

void newSong(Workbench& workbench)
{
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(FilesText::tr("New song"));
    auto* title = new QLineEdit;
    title->setPlaceholderText(FilesText::tr("Untitled"));
    title->setMinimumWidth(260);
    auto* layout = new LayoutBox;
    auto* tempo = new QDoubleSpinBox;
    tempo->setRange(1, 9999);
    tempo->setDecimals(3);
    tempo->setValue(defaultBpm);
    tempo->setSuffix(FilesText::tr(" BPM"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(FilesText::tr("&Title:"), title);
    form->addRow(FilesText::tr("&Layout:"), layout);
    form->addRow(FilesText::tr("Te&mpo:"), tempo);
    addOkAndCancel(dialog, *form, FilesText::tr("Create"))->setEnabled(true);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Chart chart{.layout = layout->confirm(), .timing = {tempo->value(), {}, {}}};
    if (!title->text().trimmed().isEmpty())
        chart.header = Header{{Field::Title, title->text().trimmed().toStdString()}};
    workbench.addSession(projectOf(std::move(chart)));
}

void openDemo(Workbench& workbench)
{
    Project demo = readProject(readFile(":/demo.chartproj"), {}).project;
    demo.folder.clear();
    workbench.addSession(std::move(demo));
}

} // namespace cw
