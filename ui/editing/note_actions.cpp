#include "core/edit/kind_editing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/rhythm_editing.h"
#include "core/model/input_limits.h"
#include "ui/editing/action_group.h"
#include "ui/editing/form_dialog.h"

#include <QRandomGenerator>
#include <QSpinBox>

namespace cw {

namespace {

void askForStretch(Workbench& workbench, Session& session)
{
    FormDialog dialog(workbench.window(), Editing::tr("Stretch"), Editing::tr("Stretch"));
    const QSpinBox* top = dialog.addNumber("top", Editing::tr("&Multiply by:"), 3, 1, limits::gridDivision);
    const QSpinBox* bottom =
        dialog.addNumber("bottom", Editing::tr("&Divide by:"), 2, 1, limits::gridDivision);
    dialog.addRemark(
        Editing::tr("Distances count from the first selected item. 2 and 3 turn 8ths into triplets."));
    if (dialog.ask()) {
        session.edit(Editing::tr("Stretch"),
                     [&](Draft& draft) { stretchSelection(draft, top->value(), bottom->value()); });
    }
}

void askForShift(Workbench& workbench, Session& session)
{
    constexpr int mostSteps = 1'000'000;
    FormDialog dialog(workbench.window(), Editing::tr("Shift in time"), Editing::tr("Shift"));
    const QSpinBox* steps = dialog.addNumber("steps", Editing::tr("&Steps:"), 1, -mostSteps, mostSteps);
    QSpinBox* division = dialog.addNumber("division", Editing::tr("&Each of:"),
                                          workbench.tools().grid.division, 1, limits::gridDivision);
    division->setPrefix("1/");
    dialog.addRemark(Editing::tr("Steps are parts of a 4/4 measure. A negative number goes earlier."));
    if (!dialog.ask())
        return;
    const Move move{Position::ratio(steps->value() * countsPerMeasure, division->value())};
    session.edit(Editing::tr("Shift in time"), [&](Draft& draft) { moveSelection(draft, move); });
}

void addKindActions(Workbench& workbench)
{
    const ActionGroup lengths{workbench, Menu::Notes, 20, Needs::Selection};
    lengths.addEdit({.id = "notes.long", .text = Editing::tr("Make &long"), .keys = "L"},
                    [](Draft& draft) { makeHolds(draft, Position(countsPerBeat)); });
    lengths.addEdit({.id = "notes.short", .text = Editing::tr("Make s&hort"), .keys = "S"}, makeTaps);

    const auto becoming = [](NoteKind kind) {
        return [kind](Draft& draft) { setSelectionKind(draft, kind); };
    };
    const ActionGroup kinds{workbench, Menu::Notes, 25, Needs::Selection};
    kinds.addEdit({.id = "notes.normal", .text = Editing::tr("Make normal")}, becoming(NoteKind::Normal));
    kinds.addEdit({.id = "notes.invisible", .text = Editing::tr("Make invisible")},
                  becoming(NoteKind::Invisible));
    kinds.addEdit({.id = "notes.mine", .text = Editing::tr("Make mines")}, becoming(NoteKind::Mine));
    kinds.addEdit(
        {.id = "notes.currentSound", .text = Editing::tr("Give the current sound")},
        [&workbench](Draft& draft) { setSelectionSound(draft, workbench.session()->currentSound()); });
}

void addPatternActions(Workbench& workbench)
{
    const ActionGroup lanes{workbench, Menu::Notes, 30, Needs::Selection};
    lanes.addEdit({.id = "notes.mirror", .text = Editing::tr("&Mirror"), .keys = "M"}, mirrorSelection);
    lanes.addEdit({.id = "notes.shuffle", .text = Editing::tr("Shu&ffle lanes")},
                  [](Draft& draft) { shuffleSelection(draft, QRandomGenerator::global()->generate()); });
    lanes.addEdit({.id = "notes.shiftLeft", .text = Editing::tr("Shift lanes left"), .keys = "Ctrl+Left"},
                  [](Draft& draft) { shiftSelectionLanes(draft, -1); });
    lanes.addEdit({.id = "notes.shiftRight", .text = Editing::tr("Shift lanes right"), .keys = "Ctrl+Right"},
                  [](Draft& draft) { shiftSelectionLanes(draft, 1); });

    const ActionGroup rhythm{workbench, Menu::Notes, 40, Needs::Selection};
    rhythm.add({.id = "notes.shift", .text = Editing::tr("Shift in &time…")},
               [&workbench](Session& session) { askForShift(workbench, session); });
    rhythm.addEdit({.id = "notes.reverse", .text = Editing::tr("&Reverse")}, reverseSelection);
    rhythm.addEdit({.id = "notes.double", .text = Editing::tr("Stretch 2:1")},
                   [](Draft& draft) { stretchSelection(draft, 2, 1); });
    rhythm.addEdit({.id = "notes.halve", .text = Editing::tr("Stretch 1:2")},
                   [](Draft& draft) { stretchSelection(draft, 1, 2); });
    rhythm.add({.id = "notes.stretch", .text = Editing::tr("Stret&ch…")},
               [&workbench](Session& session) { askForStretch(workbench, session); });
    rhythm.addEdit({.id = "notes.resnap", .text = Editing::tr("Re-sna&p"), .keys = "Q"},
                   [&workbench](Draft& draft) { resnapSelection(draft, workbench.tools().grid); });
}

} // namespace

void addNoteActions(Workbench& workbench)
{
    addKindActions(workbench);
    addPatternActions(workbench);
}

} // namespace cw
