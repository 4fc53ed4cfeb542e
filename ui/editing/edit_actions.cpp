#include "core/edit/kind_editing.h"
#include "core/edit/note_editing.h"
#include "ui/editing/action_group.h"
#include "ui/editing/form_dialog.h"

namespace cw {

namespace {

void addHistoryActions(Workbench& workbench)
{
    const ActionGroup history{workbench, Menu::Edit, 10};
    QAction* undo =
        history.add({.id = "edit.undo",
                     .text = Editing::tr("&Undo"),
                     .keys = "Ctrl+Z",
                     .icon = "undo",
                     .onToolbar = true,
                     .enabled = [&workbench] { return workbench.session()->document().canUndo(); }},
                    &Session::undo);
    QAction* redo =
        history.add({.id = "edit.redo",
                     .text = Editing::tr("&Redo"),
                     .keys = "Ctrl+Y; Ctrl+Shift+Z",
                     .icon = "redo",
                     .onToolbar = true,
                     .enabled = [&workbench] { return workbench.session()->document().canRedo(); }},
                    &Session::redo);
    QObject::connect(&workbench, &Workbench::projectChanged, undo, [&workbench, undo, redo] {
        const auto name = [](QAction* action, const QString& verb, const std::string& step) {
            const QString what = QString::fromStdString(step).replace('&', "&&");
            action->setText(step.empty() ? verb : Editing::tr("%1: %2").arg(verb, what));
        };
        const Session* session = workbench.session();
        name(undo, Editing::tr("&Undo"), session ? session->document().undoLabel() : "");
        name(redo, Editing::tr("&Redo"), session ? session->document().redoLabel() : "");
    });
}

void askToReplaceSound(Workbench& workbench, Session& session)
{
    const NoteList& selected = session.selection().notes;
    const SoundId current = session.currentSound();
    const QString none = Editing::tr("No sound");
    FormDialog dialog(workbench.window(), Editing::tr("Find and replace sounds"), Editing::tr("Replace"));
    const SoundBox* from = dialog.add(
        "from", Editing::tr("&Find:"),
        new SoundBox(session.project(), selected.empty() ? current : selected.front().sound, none));
    const SoundBox* to =
        dialog.add("to", Editing::tr("&Replace with:"), new SoundBox(session.project(), current, none));
    QComboBox* where = dialog.addChoice("scope", Editing::tr("&In:"),
                                        {Editing::tr("The selection"), Editing::tr("The whole chart")});
    where->setCurrentIndex(selected.size() > 1 ? 0 : 1);
    where->setEnabled(!selected.empty());
    if (!dialog.ask([&] { return from->sound() ? to->fault() : from->fault(); }))
        return;
    std::size_t count = 0;
    session.edit(Editing::tr("Replace sound"), [&](Draft& draft) {
        count = reassignSound(draft, *from->sound(), *to->sound(), static_cast<Scope>(where->currentIndex()));
    });
    workbench.showMessage(Editing::tr("Notes changed: %1").arg(count));
}

} // namespace

void addEditActions(Workbench& workbench)
{
    addHistoryActions(workbench);
    const ActionGroup erasing{workbench, Menu::Edit, 30, Needs::Selection};
    erasing.addEdit(
        {.id = "edit.delete", .text = Editing::tr("&Delete"), .keys = "Del; Backspace", .icon = "delete"},
        [](Draft& draft) { eraseItems(draft, draft.selection, Erasing::KeepSound); });
    erasing.addEdit(
        {.id = "edit.deleteSound", .text = Editing::tr("Delete with the sound"), .keys = "Shift+Del"},
        [](Draft& draft) { eraseItems(draft, draft.selection, Erasing::RemoveSound); });
    ActionGroup{workbench, Menu::Edit, 40}.add(
        {.id = "edit.replaceSound", .text = Editing::tr("&Find and replace sounds…"), .keys = "Ctrl+H"},
        [&workbench](Session& session) { askToReplaceSound(workbench, session); });
}

} // namespace cw
