#include "ui/difficulties/chart_dialogs.h"

#include "core/edit/chart_editing.h"
#include "core/edit/header_editing.h"
#include "core/formats/layouts/layout_file.h"
#include "core/io/files.h"
#include "ui/difficulties/chart_actions.h"
#include "ui/difficulties/difference_table.h"
#include "ui/difficulties/layout_field.h"
#include "ui/editing/form_dialog.h"
#include "ui/files/places.h"

#include <QFileDialog>
#include <QLineEdit>

namespace cw {

void askToAddChart(Workbench& workbench, Session& session)
{
    FormDialog dialog(workbench.window(), Difficulties::tr("Add a difficulty"), Difficulties::tr("Add"));
    const QLineEdit* name = dialog.addText("name", Difficulties::tr("&Name:"), {});
    const LayoutBox& layout = addLayoutField(dialog, session.chart().layout);
    dialog.addRemark(
        Difficulties::tr("It starts with empty key lanes, and the whole song in the background."));
    if (dialog.ask()) {
        session.edit(dialog.windowTitle(), [&](Draft& draft) {
            addChart(draft, layout.chosen(), name->text().trimmed().toStdString());
        });
    }
}

void askToRenameChart(Workbench& workbench, Session& session)
{
    FormDialog dialog(workbench.window(), Difficulties::tr("Rename the difficulty"),
                      Difficulties::tr("Rename"));
    const QLineEdit* name =
        dialog.addText("name", Difficulties::tr("&Name:"),
                       QString::fromStdString(session.project().chartLabel(session.chart())));
    if (!dialog.ask())
        return;
    const std::string typed = name->text().trimmed().toStdString();
    session.edit(dialog.windowTitle(), [&](Draft& draft) {
        setChartField(draft, Field::ChartName, typed.empty() ? std::nullopt : std::optional(typed));
    });
}

void askForLayout(Workbench& workbench, Session& session)
{
    FormDialog dialog(workbench.window(), Difficulties::tr("Change the layout"), Difficulties::tr("Change"));
    const LayoutBox& layout = addLayoutField(dialog, session.chart().layout);
    dialog.addRemark(
        Difficulties::tr("Notes in lanes that the new layout lacks go to the background. Mines and "
                         "invisible notes in those lanes are removed."));
    if (dialog.ask())
        session.edit(dialog.windowTitle(), [&](Draft& draft) { setLayout(draft, layout.chosen()); });
}

void askForLayoutFile(Workbench& workbench)
{
    QFileDialog dialog(workbench.window(), Difficulties::tr("Add a layout from a file"),
                       toQString(startFolder()), Difficulties::tr("Layouts (*.json)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Layout layout = installLayout(toPath(dialog.selectedFiles().front()));
    workbench.showMessage(
        Difficulties::tr("Difficulties can now take the layout %1.").arg(QString::fromStdString(layout.id)));
}

bool agreesToLink(Workbench& workbench, std::size_t index, std::size_t partner)
{
    const Project project = workbench.session()->project();
    const Chart& chart = project.charts[index];
    const Chart& song = project.charts[partner];
    const QString ours = QString::fromStdString(project.chartLabel(chart));
    const QString theirs = QString::fromStdString(project.chartLabel(song));
    FormDialog dialog(workbench.window(), Difficulties::tr("Link a difficulty"), Difficulties::tr("Link"));
    dialog.addRemark(
        Difficulties::tr("“%1” will take the sounds and the timing of “%2”. Its key notes stay wherever "
                         "the song has a sound for them.")
            .arg(ours, theirs));
    if (!haveSameTiming(chart, song))
        dialog.addRemark(Difficulties::tr("Their tempos, stops, measure lengths or music offsets differ."));
    DifferenceTable* table = dialog.add("differences", {}, new DifferenceTable);
    table->list(soundDifferences(project, song, project, chart), chart.timing, project.chartLabel(song));
    dialog.resize(720, 420);
    return dialog.ask();
}

} // namespace cw
