#include "core/io/files.h"
#include "ui/files/opening.h"
#include "ui/files/past_work.h"
#include "ui/files/pick_dialog.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/files/tab_file.h"

#include <QTreeWidget>

namespace cw {

namespace {

using RecoveryCopies = std::vector<std::unique_ptr<RecoveryCopy>>;

enum RecoveryChoice : std::uint8_t { Later, RestoreCopies, DiscardCopies };

QString songName(const RecoveryLabel& label)
{
    if (!label.original.empty())
        return toQString(label.original.filename());
    return label.title.empty() ? FilesText::tr("Untitled") : QString::fromStdString(label.title);
}

void restoreCopy(Workbench& workbench, std::unique_ptr<RecoveryCopy> copy)
{
    RecoveryLabel label = copy->label();
    std::optional<Opened> opened =
        readAsking(workbench, songName(label), {}, [&](const OpenOptions& options, Progress&) {
            return ReadResult{copy->read(options.passphrase)};
        });
    if (!opened)
        return;
    // One file has one tab.
    if (Session* open = sessionOfFile(workbench, label.original)) {
        if (open->isModified() || !workbench.closeSession(*open))
            label.original.clear();
    }
    Session& session =
        workbench.addSession(std::move(opened->result.project), {label.original, opened->passphrase});
    TabFile& tab = TabFile::of(session);
    tab.knowledge().chart = label.chartOfOriginal;
    // Saving must not silently replace a file that is newer than the recovered work.
    tab.knowledge().mayOverwrite &= !(tab.knowledge().stamp.modified > label.written);
    tab.adopt(std::move(copy));
    session.setSavedRevision(std::nullopt);
}

bool confirmDiscarding(Workbench& workbench)
{
    return ask(workbench.window(), QMessageBox::Warning, FilesText::tr("Delete this unsaved work for good?"),
               {{FilesText::tr("&Keep it")},
                {FilesText::tr("&Delete"), QMessageBox::DestructiveRole},
                {FilesText::tr("Cancel"), QMessageBox::RejectRole}}) == 1;
}

} // namespace

bool offerRecovery(Workbench& workbench)
{
    RecoveryCopies copies = RecoveryCopy::abandonedIn(recoveryFolder());
    if (copies.empty())
        return false;
    PickDialog dialog(
        workbench.window(), FilesText::tr("Recover unsaved work"),
        FilesText::tr("Chartwright ended before these songs were saved. Restoring opens them as "
                      "they were then; their files stay as they are until you save."),
        {FilesText::tr("Song"), FilesText::tr("Last edit"), FilesText::tr("Folder")});
    dialog.addChoice(FilesText::tr("&Restore"), RestoreCopies);
    dialog.addChoice(FilesText::tr("&Discard…"), DiscardCopies);
    dialog.addCancel(FilesText::tr("&Later"));
    for (const auto& copy : copies) {
        const RecoveryLabel label = copy->label();
        const QString folder =
            label.original.empty() ? FilesText::tr("Never saved") : toQString(label.original.parent_path());
        dialog.table().addTopLevelItem(
            new QTreeWidgetItem({songName(label), momentText(label.written), folder}));
    }
    dialog.table().setSelectionMode(QAbstractItemView::ExtendedSelection);
    dialog.table().selectAll();
    int choice = dialog.exec();
    while (choice == DiscardCopies && !confirmDiscarding(workbench))
        choice = dialog.exec();
    for (const std::size_t row : dialog.pickedRows()) {
        try {
            if (choice == DiscardCopies)
                copies[row]->discard();
            else if (choice == RestoreCopies)
                restoreCopy(workbench, std::move(copies[row]));
        } catch (const Error& error) {
            workbench.showError(QString::fromUtf8(error.what()));
        }
    }
    return true;
}

} // namespace cw
