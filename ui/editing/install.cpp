#include "ui/editing/install.h"

#include "ui/editing/action_group.h"

namespace cw {

void installEditing(Workbench& workbench)
{
    addEditActions(workbench);
    addClipboardActions(workbench);
    addSelectActions(workbench);
    addKeyboardActions(workbench);
    addNoteActions(workbench);
    addTimeActions(workbench);
    addBookmarkActions(workbench);
}

} // namespace cw
