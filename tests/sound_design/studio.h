#pragma once

#include "tests/editor_fixture/editor_fixture.h"
#include "ui/playback/player.h"

#include <QTemporaryDir>

namespace cw::test {

/// The editor with the features of sound design, and a sound device that plays only when told to, so that
/// a key can be pressed at an exact time of the song.
class Studio : public EditorFixture {
public:
    /// The song's folder is an empty one, with `stem` as stem.wav.
    explicit Studio(Project project, const Clip& stem = {});

    [[nodiscard]] Player& player() { return *workbench().findChild<Player*>(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& child(const QString& name = {})
    {
        Widget* widget = window().findChild<Widget*>(name);
        if (!widget)
            qFatal("There is no widget %s", qPrintable(name));
        return *widget;
    }

    void showNoteProperties();
    /// Types each path into one of the next file dialogs.
    void pickFiles(QStringList paths);
    /// Runs the device until the song has reached that time.
    void playUntil(double seconds);
    /// Whether anything but silence was played since the last call.
    [[nodiscard]] bool takeHeard();
    /// Sends a key as a keyboard would, with its X11 key code.
    void key(QEvent::Type type, Qt::Key key, quint32 code = 0);
    void tap(Qt::Key key, quint32 code = 0);

private:
    QTemporaryDir m_folder;
};

} // namespace cw::test
