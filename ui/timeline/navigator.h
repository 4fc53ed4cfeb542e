#pragma once

#include "ui/session/workbench.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

namespace cw {

/// Moves the view of the session in front: scrolling, zooming, and following playback.
class Navigator : public QObject {
public:
    static constexpr double leastPixelsPerMeasure = 16;
    static constexpr double mostPixelsPerMeasure = 16'384;

    explicit Navigator(Workbench& workbench);

    /// Puts `bottom` at the lower edge at once.
    void jumpTo(double bottom);
    /// Positive pixels go later in the song.
    void scrollBy(double pixels);
    /// The same, eased over a few frames.
    void glideBy(double pixels);
    /// Keeps the row that is `height` pixels above the lower edge where it is.
    void zoomBy(double factor, double height);
    /// While the mouse is down, the chart must not slide from under it.
    void setHeld(bool held) { m_held = held; }

private:
    void glide();
    void followPlayhead();

    Workbench& m_workbench;
    QTimer m_glideTimer;
    QElapsedTimer m_glideClock;
    double m_glidePixels = 0;
    QDeadlineTimer m_followPause;
    bool m_held = false;
};

} // namespace cw
