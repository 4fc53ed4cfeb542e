#include "core/gameplay/recording.h"

namespace cw {

Note recordedNote(const Timing& timing, Grid grid, int lane, double downSeconds, double upSeconds,
                  double speed)
{
    const auto snapped = [&](double seconds) {
        return grid.nearest(timing.measures(), timing.tempoMap().countsAt(seconds));
    };
    Note note{.position = snapped(downSeconds), .lane = Lane::key(lane)};
    if (upSeconds - downSeconds >= shortestRecordedHoldSeconds * speed)
        note.length = snapped(upSeconds) - note.position;
    return note;
}

} // namespace cw
