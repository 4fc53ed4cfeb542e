#pragma once

#include "tests/editor_fixture/editor_fixture.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/tempo/grooves.h"
#include "ui/editing/install.h"
#include "ui/files/install.h"
#include "ui/new_song/install.h"
#include "ui/panels/properties/install.h"
#include "ui/playback/install.h"
#include "ui/stems/install.h"
#include "ui/tempo/install.h"

#include <QLabel>

namespace cw::test {

inline void installSilentPlayback(Workbench& workbench)
{
    installPlaybackWith(workbench, [](const auto&) { return makeSilentSoundCard(); });
}

/// The editor with all that starts a song and fits it to its music, and a folder for that music.
class MusicDesk : public EditorFixture {
public:
    MusicDesk()
        : EditorFixture({installFiles, installEditing, installSilentPlayback, installProperties, installStems,
                         installTempo, installNewSong})
    {
    }
    ~MusicDesk()
    {
        workbench().setCloseGuard({});
        workbench().closeAllSessions();
    }

    /// Opens an empty chart at 120 BPM over the music.
    void openOver(Samples music)
    {
        Project project = smallProject();
        project.song = Header{{Field::Music, "music.wav"}};
        project.folder = folder.write("music.wav", taggedWav(std::move(music))).parent_path();
        workbench().addSession(std::move(project));
        QCoreApplication::processEvents();
    }

    Scratch folder;
};

inline QString labelText(QWidget& dialog, const char* name)
{
    return dialog.findChild<QLabel*>(name)->text();
}

} // namespace cw::test
