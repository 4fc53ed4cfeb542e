#include "core/edit/selecting.h"
#include "core/model/input_limits.h"
#include "ui/editing/action_group.h"
#include "ui/editing/form_dialog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace cw {

namespace {

/// Boxes to tick, of which none ticked means any.
class TickBoxes : public QWidget {
public:
    TickBoxes(const QStringList& names, int perRow)
    {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setColumnStretch(perRow, 1);
        for (int index = 0; index < names.size(); ++index) {
            auto* box = m_boxes.emplace_back(new QCheckBox(QString(names[index]).replace('&', "&&")));
            box->setObjectName(names[index]);
            grid->addWidget(box, index / perRow, index % perRow);
        }
    }

    template <typename ValueOf>
    auto ticked(ValueOf valueOf) const
    {
        std::set<decltype(valueOf(0))> values;
        for (int index = 0; index < std::ssize(m_boxes); ++index) {
            if (m_boxes[index]->isChecked())
                values.insert(valueOf(index));
        }
        return values.empty() ? std::nullopt : std::optional(values);
    }

private:
    std::vector<QCheckBox*> m_boxes;
};

void selectMatching(Workbench& workbench, const NoteList& among, const NoteFilter& filter)
{
    Session& session = *workbench.session();
    session.select({notesMatching(session.project(), session.chart(), among, filter)});
    if (session.selection().empty())
        workbench.showMessage(Editing::tr("No note matches."));
}

void askWhatToSelect(Workbench& workbench, Session& session)
{
    QStringList laneNames;
    for (const LaneInfo& lane : session.chart().layout->lanes)
        laneNames += QString::fromStdString(lane.name);
    FormDialog dialog(workbench.window(), Editing::tr("Select by"), Editing::tr("Select"));
    const SoundBox* sound = dialog.add("sound", Editing::tr("&Sound:"),
                                       new SoundBox(session.project(), noSound, Editing::tr("Any")));
    const TickBoxes* lanes = dialog.add("lanes", Editing::tr("Lane:"), new TickBoxes(laneNames, 8));
    const TickBoxes* types =
        dialog.add("types", Editing::tr("Kind:"),
                   new TickBoxes({Editing::tr("Tap"), Editing::tr("Hold"), Editing::tr("Mine"),
                                  Editing::tr("Invisible"), Editing::tr("Background")},
                                 5));
    QSpinBox* value = dialog.addNumber("value", Editing::tr("Note &value:"), 0, 0, limits::gridDivision);
    value->setSpecialValueText(Editing::tr("Any"));
    value->setSingleStep(4);
    QComboBox* where = dialog.addChoice("scope", Editing::tr("&In:"),
                                        {Editing::tr("The whole chart"), Editing::tr("The selection")});
    where->setCurrentIndex(session.selection().notes.size() > 1 ? 1 : 0);
    where->setEnabled(!session.selection().notes.empty());
    dialog.addRemark(
        Editing::tr("A row with nothing ticked allows any. Note value 4 is on the beat, 8 an off-beat "
                    "and 12 a triplet."));
    if (!dialog.ask([&] { return sound->fault(); }))
        return;

    NoteFilter filter{.lanes = lanes->ticked(Lane::key),
                      .types = types->ticked([](int index) { return static_cast<NoteType>(index); })};
    if (filter.lanes && filter.types && filter.types->contains(NoteType::Background))
        filter.lanes->insert(Lane::background());
    if (*sound->sound() != noSound)
        filter.sounds = std::set{*sound->sound()};
    if (value->value() > 0)
        filter.noteValue = value->value();
    selectMatching(workbench, where->currentIndex() == 0 ? session.chart().notes : session.selection().notes,
                   filter);
}

} // namespace

void addSelectActions(Workbench& workbench)
{
    const ActionGroup whole{workbench, Menu::Select, 10};
    whole.add({.id = "select.all", .text = Editing::tr("&All"), .keys = "Ctrl+A"},
              [](Session& session) { session.select(everythingIn(session.chart())); });
    whole.add({.id = "select.none", .text = Editing::tr("&None"), .keys = "Esc; Ctrl+D"},
              [](Session& session) { session.select({}); });
    whole.add({.id = "select.inverse", .text = Editing::tr("&Invert"), .keys = "Ctrl+I"},
              [](Session& session) { session.select(inverseOf(session.chart(), session.selection())); });
    whole.add({.id = "select.measure", .text = Editing::tr("The cursor's &measure")}, [](Session& session) {
        const Measures& measures = session.chart().timing.measures();
        session.select(everythingIn(session.chart(), measures.range(measures.at(session.here()))));
    });

    const ActionGroup some{workbench, Menu::Select, 20};
    some.add(
        {.id = "select.sameSound", .text = Editing::tr("The same &sound everywhere"), .keys = "Ctrl+Shift+A"},
        [&workbench](Session& session) {
            const NoteList& selected = session.selection().notes;
            selectMatching(
                workbench, session.chart().notes,
                {.sounds = selected.empty() ? std::set{session.currentSound()} : soundsOf(selected)});
        });
    some.add({.id = "select.silent", .text = Editing::tr("Notes with no sound")},
             [&workbench](Session& session) {
                 selectMatching(workbench, session.chart().notes, {.sounds = std::set{noSound}});
             });
    some.add(
        {.id = "select.by", .text = Editing::tr("&By lane, sound, kind or note value…"), .keys = "Ctrl+F"},
        [&workbench](Session& session) { askWhatToSelect(workbench, session); });
}

} // namespace cw
