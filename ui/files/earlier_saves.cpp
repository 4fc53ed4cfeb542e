#include "core/io/files.h"
#include "core/storage/save_history.h"
#include "ui/files/opening.h"
#include "ui/files/past_work.h"
#include "ui/files/pick_dialog.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/files/saving.h"
#include "ui/files/tab_file.h"
#include "ui/session/jobs.h"

#include <QLocale>
#include <QTreeWidget>

namespace cw {

namespace {

enum HistoryChoice : std::uint8_t { Close, OpenBeside, RestoreSave };

constexpr int contentColumn = 2;

QString contentText(const EarlierSave& save, const SessionFile& file)
{
    try {
        const Project project =
            openBytes(readFile(save.path), file.path, {.passphrase = file.passphrase}).project;
        NoteCounts total;
        for (const Chart& chart : project.charts) {
            const NoteCounts counts = countNotes(chart.notes);
            total.playable += counts.playable;
            total.background += counts.background;
        }
        return FilesText::tr("Charts: %1, notes: %L2, background: %L3")
            .arg(project.charts.size())
            .arg(total.playable)
            .arg(total.background);
    } catch (const Error& error) {
        return FilesText::tr("It %1").arg(QString::fromStdString(error.diagnostic().message));
    }
}

/// Empty if the user closes the list.
std::optional<std::pair<int, EarlierSave>> pickEarlierSave(Workbench& workbench, const Session& session,
                                                           const std::vector<EarlierSave>& saves)
{
    PickDialog dialog(
        workbench.window(), FilesText::tr("Earlier saves"),
        FilesText::tr("What “%1” held before each of its last saves. Restoring changes this tab; "
                      "the file stays as it is until you save.")
            .arg(session.name()),
        {FilesText::tr("Saved"), FilesText::tr("Size"), FilesText::tr("Content")});
    dialog.addChoice(FilesText::tr("&Open in new tab"), OpenBeside);
    dialog.addChoice(FilesText::tr("&Restore"), RestoreSave);
    dialog.addCancel(FilesText::tr("Close"));
    for (const EarlierSave& save : saves) {
        const QString size = QLocale().formattedDataSize(save.bytes, 1, QLocale::DataSizeSIFormat);
        dialog.table().addTopLevelItem(new QTreeWidgetItem({momentText(save.saved), size}));
    }
    dialog.table().setCurrentItem(dialog.table().topLevelItem(0));

    // Each save is read in turn, in the background, to say what it holds.
    int next = 0;
    std::optional<BackgroundWork> reading;
    reading.emplace(std::chrono::milliseconds(0), [&]() -> BackgroundWork::Job {
        return [&, save = saves[next], file = session.file()](Progress&) {
            return [&, text = contentText(save, file)] {
                dialog.table().topLevelItem(next)->setText(contentColumn, text);
                if (++next < std::ssize(saves))
                    reading->request();
            };
        };
    });
    reading->request();
    const int choice = dialog.exec();
    if (choice == Close)
        return std::nullopt;
    return std::pair(choice, saves[dialog.pickedRows().at(0)]);
}

} // namespace

void browseEarlierSaves(Workbench& workbench, Session& session)
{
    const SessionFile file = session.file();
    const std::vector<EarlierSave> saves = SaveHistory(historyFolder()).savesOf(file.path);
    if (saves.empty())
        return workbench.showMessage(FilesText::tr("%1 has no earlier saves yet.").arg(session.name()));
    const auto picked = pickEarlierSave(workbench, session, saves);
    if (!picked)
        return;
    std::optional<Opened> opened =
        readAsking(workbench, session.name(), {.passphrase = file.passphrase},
                   [&](const OpenOptions& options, Progress&) {
                       return openBytes(readFile(picked->second.path), file.path, options);
                   });
    if (!opened)
        return;
    auto& [project, problems] = opened->result;
    if (picked->first == OpenBeside) {
        workbench.addSession(std::move(project), {{}, opened->passphrase, std::move(problems)});
    } else if (mayLetGo(workbench, session)) {
        session.reload(std::move(project), std::move(problems));
        TabFile::of(session).knowledge().chart = session.chart().id;
        session.setSavedRevision(std::nullopt);
        workbench.showMessage(
            FilesText::tr("Restored the save of %1.").arg(momentText(picked->second.saved)));
    }
}

} // namespace cw
