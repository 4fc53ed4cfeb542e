#include "core/level/level.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

// Each note adds to a strain that fades. A chart's level follows the strain of its harder passages.

namespace cw {

namespace {

constexpr double fadeSeconds = 2;
/// A key struck again sooner than this tires its finger.
constexpr double restedSeconds = 0.3;

double effortOf(const Note& note, LaneRole role, bool joinsChord, double secondsSinceLane)
{
    return (joinsChord ? 0.85 : 1) + 0.5 * std::max(0.0, 1 - secondsSinceLane / restedSeconds) +
           (role > LaneRole::CentreKey ? 0.5 : 0) + (note.isHold() ? 0.3 : 0);
}

/// The scale is even at first, and each of its top levels covers more ground than the last.
double levelOfStrain(double strain)
{
    constexpr double knee = 9;
    return strain <= knee ? strain : knee + 5.5 * std::log(strain / knee);
}

} // namespace

LevelEstimate estimateLevel(const Chart& chart, std::size_t intervals, double intervalSeconds)
{
    LevelEstimate estimate{.strain = std::vector<double>(intervals)};
    std::vector<double> lastInLane(chart.layout->lanes.size(), -std::numeric_limits<double>::infinity());
    double strain = 0;
    double now = 0;
    double cubesBefore = 0;
    std::size_t rows = 0;
    for (const Note& note : chart.notes) {
        if (!note.isPlayable() || note.lane.index() >= std::ssize(lastInLane))
            continue;
        const double seconds = chart.timing.seconds(note.position);
        const double sinceLane = seconds - std::exchange(lastInLane[note.lane.index()], seconds);
        if (!(sinceLane > 0))
            continue;
        const bool joinsChord = rows > 0 && seconds == now;
        if (!joinsChord) {
            cubesBefore += strain * strain * strain;
            strain *= std::exp(std::min(now - seconds, 0.0) / fadeSeconds);
            now = seconds;
            ++rows;
        }
        strain +=
            effortOf(note, chart.layout->lanes[note.lane.index()].role, joinsChord, sinceLane) / fadeSeconds;
        if (const double slot = seconds / intervalSeconds;
            slot >= 0 && slot < static_cast<double>(intervals)) {
            double& peak = estimate.strain[static_cast<std::size_t>(slot)];
            peak = std::max(peak, strain);
        }
    }
    double lingering = 0;
    for (double& value : estimate.strain) {
        lingering = std::max(value, lingering * std::exp(-intervalSeconds / fadeSeconds));
        value = levelOfStrain(lingering);
    }
    if (rows > 0) {
        const double typical =
            std::cbrt((cubesBefore + strain * strain * strain) / static_cast<double>(rows));
        estimate.level = std::max(1.0, std::round(levelOfStrain(typical) * 10) / 10);
    }
    return estimate;
}

} // namespace cw
