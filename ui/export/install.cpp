#include "ui/export/install.h"

#include "ui/export/export_dialog.h"

namespace cw {

void installExport(Workbench& workbench)
{
    workbench.actions().add({.id = "file.export",
                             .text = ExportDialog::tr("&Export for a game…"),
                             .menu = Menu::File,
                             .group = 30,
                             .keys = "Ctrl+E",
                             .icon = "export",
                             .onToolbar = true,
                             .run = [&workbench] {
                                 workbench.commitTyping();
                                 auto* dialog = new ExportDialog(workbench);
                                 dialog->setAttribute(Qt::WA_DeleteOnClose);
                                 dialog->open();
                             }});
}

} // namespace cw
