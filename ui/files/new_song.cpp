#include "core/formats/layouts/layout_file.h"
#include "core/formats/project/project_file.h"
#include "core/io/files.h"
#include "ui/files/opening.h"
#include "ui/files/questions.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace cw {

namespace {

constexpr auto lastLayoutSetting = "newSongLayout";

QComboBox* makeLayoutChoice(const std::vector<Shared<Layout>>& layouts)
{
    auto* choice = new QComboBox;
    choice->setMaxVisibleItems(20);
    for (const Shared<Layout>& layout : layouts) {
        const QString id = QString::fromStdString(layout->id);
        choice->addItem(FilesText::tr("%1 (%2 lanes)").arg(id).arg(layout->laneCount()), id);
    }
    const QVariant last = QSettings().value(lastLayoutSetting, QString::fromStdString(defaultLayout()->id));
    choice->setCurrentIndex(std::max(0, choice->findData(last)));
    return choice;
}

} // namespace

void newSong(Workbench& workbench)
{
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(FilesText::tr("New song"));
    auto* title = new QLineEdit;
    title->setPlaceholderText(FilesText::tr("Untitled"));
    title->setMinimumWidth(260);
    const std::vector<Shared<Layout>> layouts = availableLayouts().layouts;
    QComboBox* layout = makeLayoutChoice(layouts);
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
    QSettings().setValue(lastLayoutSetting, layout->currentData());
    Chart chart{.layout = layouts.at(layout->currentIndex()), .timing = {tempo->value(), {}, {}}};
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
