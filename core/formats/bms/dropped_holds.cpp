#include "core/formats/bms/dropped_holds.h"

#include "core/formats/bms/reading.h"
#include "core/formats/bms/writing.h"

namespace cw {

std::optional<Note> tapForDroppedHold(const Project& project, const Chart& chart, Position position,
                                      Lane lane)
{
    // Written first, since measures may have moved and the hold may have been mended.
    const bms::Written written = bms::writeChart(project, chart, chart.origin->fileName);
    const bms::Source source(written.origin);
    const bms::Reading reading = bms::readChart(source, written.lanes);
    for (const bms::Placed& head : reading.spellings.looseEnds) {
        const bms::ChannelUse use = written.lanes.useOf(head.line->channel);
        if (head.position != position || use.role != bms::Role::Held || Lane::key(use.index) != lane)
            continue;
        const SoundId sound =
            head.id < std::ssize(written.soundByBmsId) ? written.soundByBmsId[head.id] : noSound;
        return Note{.position = position, .lane = lane, .branch = head.line->branch, .sound = sound};
    }
    return std::nullopt;
}

} // namespace cw
