#pragma once

#include "ui/session/workbench.h"

#include <QCoreApplication>

namespace cw {

/// What `tr` translates in this folder's free functions.
struct Editing {
    Q_DECLARE_TR_FUNCTIONS(Editing)
};

/// Adds actions that stand together in one menu and need the same things.
struct ActionGroup {
    Workbench& workbench;
    Menu menu = Menu::Edit;
    int group = 0;
    Needs needs = Needs::Session;
    QString submenu;

    /// `spec` gives what is particular to the action. `run` gets the session in front.
    QAction* add(ActionSpec spec, std::function<void(Session&)> run) const;
    /// An action that is one undo step of its own name.
    QAction* addEdit(ActionSpec spec, Operation operation) const;
};

void addEditActions(Workbench& workbench);
void addClipboardActions(Workbench& workbench);
void addSelectActions(Workbench& workbench);
void addKeyboardActions(Workbench& workbench);
void addNoteActions(Workbench& workbench);
void addTimeActions(Workbench& workbench);
void addBookmarkActions(Workbench& workbench);

} // namespace cw
