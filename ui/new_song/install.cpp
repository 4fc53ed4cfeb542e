#include "ui/new_song/install.h"

#include "core/io/files.h"
#include "core/storage/open_project.h"
#include "ui/files/opening_detour.h"
#include "ui/new_song/new_song_dialog.h"
#include "ui/panels/common/song_file_import.h"

#include <QFileInfo>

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
    explicit NewSongDetour(Workbench& workbench) : OpeningDetour(&workbench), m_workbench(workbench) {}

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
