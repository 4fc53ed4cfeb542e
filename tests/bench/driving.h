#pragma once

#include "tests/bench/bench.h"

#include <QPoint>
#include <QTimer>

#include <chrono>
#include <random>

// What the measures of the window do to it, and how they wait for it.

namespace cw {
class LivePanel;
}

namespace cw::bench {

void runEventsFor(std::chrono::milliseconds time);
/// Returns false if the time ran out first.
bool runEventsUntil(const std::function<bool()>& isReached, std::chrono::milliseconds most);
/// Until sounds are loaded and background work is over, which shows as the process going quiet.
void waitUntilIdle();

/// The panel that runs the live checks. Throws `Error` if it is out of sight, and so at rest.
[[nodiscard]] LivePanel& problemsPanel(MainWindow& window);
void waitForChecks(MainWindow& window);

/// The median frame, after jumps a page apart through a share of the chart.
[[nodiscard]] double medianFrame(Run& run, double from, double to, int frames = 200);
/// Brings a place on the grid of a key lane into view, and moves the mouse there.
[[nodiscard]] QPoint pointAtRandom(Run& run, std::mt19937& random);
/// Presses, releases and paints.
void click(Run& run, QPoint point);

/// Finds the longest time for which the UI thread did not get back to its events.
class HoldWatch {
public:
    HoldWatch();

    [[nodiscard]] Took longest();

private:
    void beat();

    QTimer m_pulse;
    Took m_lastBeat = clockNow();
    Took m_longest;
};

} // namespace cw::bench
