#include "ui/new_song/install.h"

#include "core/io/files.h"
#include "core/storage/open_project.h"
#include "ui/files/opening_detour.h"
#include "ui/new_song/new_song_dialog.h"
#include "ui/panels/common/song_file_import.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QTimer>

namespace cw {

namespace {

bool isFolderOfSoundsAlone(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return false;
    try {
        std::ignore = chartFilesIn(toPath(path));
        return false;
    } catch (const Error& error) {
        return error.diagnostic().code == "no-charts" && !soundFilesIn(path).empty();
    }
}

class NewSongDetour : public OpeningDetour {
public:
    explicit NewSongDetour(Workbench& workbench) : OpeningDetour(&workbench), m_workbench(workbench)
    {
        workbench.window()->installEventFilter(this);
    }

    bool take(const QStringList& paths) override
    {
        const auto isSound = [](const QString& path) {
            return hasSoundExtension(path) && !QFileInfo(path).isDir();
        };
        const bool areSounds = !paths.isEmpty() && std::ranges::all_of(paths, isSound);
        if (!areSounds && !(paths.size() == 1 && isFolderOfSoundsAlone(paths.front())))
            return false;
        m_workbench.afterFirstFrame([this, paths] { NewSongDialog(m_workbench).run(paths); });
        return true;
    }
    [[nodiscard]] QString patterns() const override { return soundPatterns; }

protected:
    /// A MIDI file is a chart too, and opens as one. Dropped on the window, it is music to start from.
    bool eventFilter(QObject* /*window*/, QEvent* event) override
    {
        if (event->type() != QEvent::Drop)
            return false;
        auto& drop = static_cast<QDropEvent&>(*event);
        const QList<QUrl> urls = drop.mimeData()->urls();
        if (urls.size() != 1 || !isMidiFile(toPath(urls.front().toLocalFile())))
            return false;
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        // Later, so that the dialog does not hold up the program that the file came from.
        QTimer::singleShot(
            0, this, [this, path = urls.front().toLocalFile()] { NewSongDialog(m_workbench).run({path}); });
        return true;
    }

private:
    Workbench& m_workbench;
};

} // namespace

void installNewSong(Workbench& workbench)
{
    new NewSongDetour(workbench);
    workbench.actions().add({.id = "file.newFromMusic",
                             .text = NewSongDialog::tr("New from musi&c…"),
                             .menu = Menu::File,
                             .group = 9,
                             .keys = "Ctrl+Shift+N",
                             .icon = "music",
                             .needs = Needs::Nothing,
                             .run = [&] { NewSongDialog(workbench).run({}); }});
}

} // namespace cw
