#include "core/edit/images.h"
#include "core/edit/measure_editing.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "ui/editing/action_group.h"
#include "ui/editing/form_dialog.h"
#include "ui/panels/common/song_file_import.h"
#include "ui/session/origin_warp.h"
#include "ui/session/typed_text.h"

#include <QLineEdit>
#include <QSpinBox>

namespace cw {

namespace {

/// Asks for a run of measures, which is at first that of the time range, else the cursor's measure.
struct MeasureFields {
    MeasureFields(FormDialog& dialog, const Session& session, const QString& firstLabel)
    {
        const Measures& measures = session.chart().timing.measures();
        const Range range = session.timeRange().value_or(Range{session.here(), session.here()});
        const int from = measures.at(range.begin);
        const int to = measures.at(range.end) + (measures.start(measures.at(range.end)) == range.end ? 0 : 1);
        count =
            dialog.addNumber("count", Editing::tr("&Measures:"), std::max(1, to - from), 1, limits::measures);
        first = dialog.addNumber("first", firstLabel, from, 0, limits::measures - 1);
    }

    const QSpinBox* count = nullptr;
    const QSpinBox* first = nullptr;
};

void askForMeasureLength(Workbench& workbench, Session& session)
{
    const Measures measures = session.chart().timing.measures();
    const double factor =
        measures.factor(measures.at(session.timeRange() ? session.timeRange()->begin : session.here()));
    FormDialog dialog(workbench.window(), Editing::tr("Measure length"), Editing::tr("Set"));
    const QLineEdit* length = dialog.addText("length", Editing::tr("&Length:"),
                                             QString::fromStdString(formatNumber(factor * 4)) + "/4");
    const MeasureFields run(dialog, session, Editing::tr("&From measure:"));
    const QComboBox* change = dialog.addChoice(
        "change", Editing::tr("&Notes:"),
        {Editing::tr("Keep notes where they sound"), Editing::tr("Keep their place in the measure"),
         Editing::tr("Cut what overflows"), Editing::tr("Scale the measure's notes")});
    const auto typed = [&] { return plainDigits(length->text()).trimmed().toStdString(); };
    const auto fault = [&] {
        return parseMeasureLength(typed()) ? QString() : Editing::tr("Type a length such as 3/4 or 0.75.");
    };
    if (!dialog.ask(fault))
        return;
    session.edit(Editing::tr("Measure length"), [&](Draft& draft) {
        setMeasureLength(draft, {run.first->value(), *parseMeasureLength(typed()), typed()},
                         static_cast<MeasureChange>(change->currentIndex()), run.count->value(),
                         originWarpOf(workbench));
    });
}

void askToInsertMeasures(Workbench& workbench, Session& session)
{
    FormDialog dialog(workbench.window(), Editing::tr("Insert measures"), Editing::tr("Insert"));
    const MeasureFields run(dialog, session, Editing::tr("&Before measure:"));
    if (dialog.ask()) {
        session.edit(dialog.windowTitle(), [&](Draft& draft) {
            insertMeasures(draft, run.first->value(), run.count->value(), originWarpOf(workbench));
        });
    }
}

void askToRemoveMeasures(Workbench& workbench, Session& session)
{
    FormDialog dialog(workbench.window(), Editing::tr("Remove measures"), Editing::tr("Remove"));
    const MeasureFields run(dialog, session, Editing::tr("&From measure:"));
    dialog.addRemark(Editing::tr("Their notes and sounds go too, in every linked difficulty."));
    if (dialog.ask() && session.edit(dialog.windowTitle(), [&](Draft& draft) {
            removeMeasures(draft, run.first->value(), run.count->value(), originWarpOf(workbench));
        }))
        session.setTimeRange({});
}

void askForImage(Workbench& workbench, Session& session)
{
    const Position position = session.here();
    FormDialog dialog(workbench.window(), Editing::tr("Add an image"), Editing::tr("Choose the file…"));
    const QComboBox* layer = dialog.addChoice("layer", Editing::tr("&Shown as:"),
                                              {Editing::tr("The base image"), Editing::tr("A layer"),
                                               Editing::tr("A second layer"), Editing::tr("The miss image")});
    if (!dialog.ask())
        return;
    const QStringList paths = askForSongFiles(workbench, dialog.windowTitle(), SongFileType::Image, false);
    const auto kind = static_cast<EventKind>(static_cast<int>(EventKind::BaseImage) + layer->currentIndex());
    for (const std::string& name : importSongFiles(workbench, paths, SongFileType::Image))
        session.edit(dialog.windowTitle(), [&](Draft& draft) { setImageEvent(draft, position, kind, name); });
}

} // namespace

void addTimeActions(Workbench& workbench)
{
    const auto asking = [&workbench](void (*ask)(Workbench&, Session&)) {
        return [&workbench, ask](Session& session) { ask(workbench, session); };
    };
    const ActionGroup measures{workbench, Menu::Time, 10};
    measures.add({.id = "time.measureLength", .text = Editing::tr("Measure &length…")},
                 asking(askForMeasureLength));
    measures.add({.id = "time.insertMeasures", .text = Editing::tr("&Insert measures…"), .keys = "Ins"},
                 asking(askToInsertMeasures));
    measures.add({.id = "time.removeMeasures", .text = Editing::tr("&Remove measures…")},
                 asking(askToRemoveMeasures));

    const ActionGroup range{workbench, Menu::Time, 20, Needs::TimeRange};
    range.addEdit({.id = "time.insert", .text = Editing::tr("Insert the time range"), .keys = "Ctrl+Ins"},
                  [&workbench](Draft& draft) {
                      insertTime(draft, *workbench.session()->timeRange(), originWarpOf(workbench));
                  });
    range.add({.id = "time.remove", .text = Editing::tr("Remove the time range"), .keys = "Ctrl+Del"},
              [&workbench](Session& session) {
                  const auto remove = [&](Draft& draft) {
                      removeTime(draft, *session.timeRange(), originWarpOf(workbench));
                  };
                  if (session.edit(Editing::tr("Remove the time range"), remove))
                      session.setTimeRange({});
              });
    ActionGroup{workbench, Menu::Time, 30}.add({.id = "time.image", .text = Editing::tr("Add an i&mage…")},
                                               asking(askForImage));
}

} // namespace cw
