#pragma once

#include <QElapsedTimer>
#include <QRect>

#include <array>

class QPainter;

namespace cw {

/// What one frame of the timeline cost.
class FrameProfile {
public:
    enum class Phase : std::uint8_t { Columns, Grid, Strips, Events, Notes, Overlay };

    FrameProfile() { m_clock.start(); }

    /// Charges the time since the last call to `phase`.
    void finish(Phase phase);
    void paint(QPainter& painter, const QRect& field) const;

    std::size_t notesDrawn = 0;
    std::size_t notesInChart = 0;
    int measuresDrawn = 0;

private:
    QElapsedTimer m_clock;
    std::array<qint64, 6> m_nanoseconds{};
};

} // namespace cw
