#pragma once

#include "ui/playback/player.h"
#include "ui/preview/game_painter.h"
#include "ui/session/workbench.h"

#include <QPointer>

namespace cw {

/// Plays the song and takes the layout's keys, to judge them or to record them. Meanwhile no shortcut works:
/// Escape ends it, and so does the window's losing the keyboard.
class LivePlay : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Off, Test, Record };

    LivePlay(Workbench& workbench, Player& player);

    void start(Mode mode);
    void stop();

    [[nodiscard]] Mode mode() const { return m_mode; }
    /// That of the play-test under way, or of the tab's last one; null if there was none.
    [[nodiscard]] const Judge* judge() const { return m_judge ? &*m_judge : nullptr; }
    [[nodiscard]] LaneSet keysDown() const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    /// A lane may have two keys; it is down while either is.
    struct HeldLane {
        std::set<std::string> keys;
        double since = 0;
    };

    void handleKey(const QKeyEvent& event);
    void lift(int lane, double downSeconds, double upSeconds);
    void readClock();
    void followClock();
    void sound(const std::vector<Note>& notes);

    Workbench& m_workbench;
    Player& m_player;
    Mode m_mode = Mode::Off;
    QPointer<Session> m_session;
    View m_viewBefore;
    Position m_from;
    double m_seconds = 0; ///< The latest reading of the clock.
    std::optional<Judge> m_judge;
    std::map<int, HeldLane> m_held;
    std::vector<Note> m_recorded;
};

} // namespace cw
