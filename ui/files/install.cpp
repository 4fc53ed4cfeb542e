#include "ui/files/install.h"

#include "ui/files/disk_watcher.h"
#include "ui/files/opening.h"
#include "ui/files/opening_detour.h"
#include "ui/files/past_work.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/files/saving.h"
#include "ui/files/tab_file.h"

#include <QCursor>
#include <QMenu>

namespace cw {

namespace {

QAction* addFileAction(Workbench& workbench, int group, ActionSpec spec)
{
    spec.menu = Menu::File;
    spec.group = group;
    return workbench.actions().add(std::move(spec));
}

void addOpeningActions(Workbench& bench)
{
    const auto add = [&](ActionSpec spec) {
        spec.needs = Needs::Nothing;
        return addFileAction(bench, 10, std::move(spec));
    };
    add({.id = "file.new",
         .text = FilesText::tr("&New…"),
         .keys = "Ctrl+N",
         .icon = "new",
         .onToolbar = true,
         .run = [&] { newSong(bench); }});
    add({.id = "file.open",
         .text = FilesText::tr("&Open…"),
         .keys = "Ctrl+O",
         .icon = "open",
         .onToolbar = true,
         .run = [&] {
             const auto* detour = bench.findChild<OpeningDetour*>();
             openPaths(bench, chooseFilesToOpen(bench.window(), FilesText::tr("Open"),
                                                detour ? detour->patterns() : QString()));
         }});
    add({.id = "file.openFolder",
         .text = FilesText::tr("Open song &folder…"),
         .keys = "Ctrl+Shift+O",
         .icon = "folder",
         .run = [&] {
             if (const QString folder = chooseFolderToOpen(bench.window()); !folder.isEmpty())
                 openPaths(bench, {folder});
         }});
    add({.id = "file.demo", .text = FilesText::tr("Open the &demo song"), .run = [&] { openDemo(bench); }});
    QMenu* recent = makeRecentMenu(bench);
    // In a menu it unfolds; the command palette triggers it.
    add({.id = "file.recent",
         .text = FilesText::tr("Open &recent"),
         .run = [recent] { recent->popup(QCursor::pos()); }})
        ->setMenu(recent);
    addFileAction(bench, 10,
                  {.id = "file.import", .text = FilesText::tr("&Import as difficulty…"), .run = [&] {
                       importAsDifficulties(
                           bench, chooseFilesToOpen(bench.window(), FilesText::tr("Import as difficulty")));
                   }});
}

void addSavingActions(Workbench& bench)
{
    const auto add = [&](ActionSpec spec) { addFileAction(bench, 20, std::move(spec)); };
    add({.id = "file.save",
         .text = FilesText::tr("&Save"),
         .keys = "Ctrl+S",
         .icon = "save",
         .onToolbar = true,
         .run = [&] { save(bench, *bench.session()); }});
    add({.id = "file.saveAs", .text = FilesText::tr("Save &as…"), .keys = "Ctrl+Shift+S", .run = [&] {
             saveAs(bench, *bench.session());
         }});
    add({.id = "file.saveChartCopy", .text = FilesText::tr("Save chart cop&y as…"), .run = [&] {
             saveChartCopy(bench, *bench.session());
         }});
}

void addSafetyActions(Workbench& bench)
{
    const auto add = [&](ActionSpec spec) { addFileAction(bench, 60, std::move(spec)); };
    add({.id = "file.setPassphrase", .text = FilesText::tr("Set &passphrase…"), .run = [&] {
             if (const auto passphrase = askNewPassphrase(bench.window()))
                 saveWithPassphrase(bench, *bench.session(), *passphrase);
         }});
    add({.id = "file.removePassphrase",
         .text = FilesText::tr("Re&move passphrase…"),
         .enabled = [&] { return !bench.session()->file().passphrase.empty(); },
         .run =
             [&] {
                 if (ask(bench.window(), QMessageBox::Question,
                         FilesText::tr(
                             "Without a passphrase, anyone can open the project and its earlier saves."),
                         {{FilesText::tr("&Remove and save")},
                          {FilesText::tr("Cancel"), QMessageBox::RejectRole}}) == 0)
                     saveWithPassphrase(bench, *bench.session(), {});
             }});
    add({.id = "file.history",
         .text = FilesText::tr("Earlier sa&ves…"),
         .enabled = [&] { return !bench.session()->file().path.empty(); },
         .run = [&] { browseEarlierSaves(bench, *bench.session()); }});
    add({.id = "file.recover",
         .text = FilesText::tr("Recover &unsaved work…"),
         .needs = Needs::Nothing,
         .run = [&] {
             if (!offerRecovery(bench))
                 bench.showMessage(FilesText::tr("There is no unsaved work to recover."));
         }});
}

void lookAfter(Workbench& workbench, Session& session)
{
    const auto warn = [&workbench](const QString& reason) {
        workbench.showError(FilesText::tr("The recovery copy cannot be written, so unsaved edits would not "
                                          "survive a crash. Save your work soon.\n\n%1")
                                .arg(reason));
    };
    QObject::connect(new TabFile(session), &TabFile::recoveryFailed, &workbench, warn, Qt::QueuedConnection);
}

} // namespace

void installFiles(Workbench& workbench)
{
    addOpeningActions(workbench);
    addSavingActions(workbench);
    addSafetyActions(workbench);
    for (const auto& session : workbench.sessions())
        lookAfter(workbench, *session);
    QObject::connect(&workbench, &Workbench::sessionAdded, &workbench,
                     [&](Session* session) { lookAfter(workbench, *session); });
    QObject::connect(&workbench, &Workbench::sessionClosing, &workbench,
                     [](Session* session) { TabFile::of(*session).discardRecoveryCopy(); });
    QObject::connect(&workbench, &Workbench::openRequested, &workbench,
                     [&](const QStringList& paths) { openPaths(workbench, paths); });
    workbench.setCloseGuard([&](Session& session) { return mayLetGo(workbench, session); });
    workbench.afterFirstFrame([&] {
        new DiskWatcher(workbench);
        offerRecovery(workbench);
    });
}

} // namespace cw
