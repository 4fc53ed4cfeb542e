#include "core/formats/bmson/bmson.h"
#include "core/formats/bmson/pulse_reader.h"
#include "core/formats/bmson/pulse_writer.h"
#include "core/formats/bmson/unknown_fields.h"

#include <algorithm>
#include <utility>

namespace cw {

namespace bmson {

namespace {

Chart chartOf(const Measures& measures, std::vector<Note> notes = {})
{
    return {.timing = Timing(defaultBpm, measures, {}), .notes = NoteList(std::move(notes))};
}

/// The resolution and the bar lines.
File barsOf(const Measures& measures, std::int64_t preferredResolution)
{
    const Chart empty = chartOf(measures);
    File file;
    Tally unreported; // Saving lists what is rounded.
    PulseWriter(empty, preferredResolution).writeTiming(file, unreported);
    return file;
}

/// Gives a kept file's objects other places. Its resolution grows where they need that.
class KeptMover {
public:
    KeptMover(File& kept, const Chart& chart)
        : m_kept(kept),
          m_bars(barsOf(chart.timing.measures(), kept.info.resolution)),
          m_pulses(m_bars, chart.origin->fileName)
    {
    }

    void move(Items& items, const TimeWarp& warp, bool hasLengths = false)
    {
        const auto placeOf = [&](std::int64_t y) {
            return warp(m_pulses.position(rescaled(y, m_kept, m_bars)));
        };
        auto remaining = items.begin();
        for (Item item : items) {
            const Warped head = placeOf(item.y);
            if (head.removed)
                continue;
            Note& place = m_places.emplace_back(Note{.position = head.position});
            if (hasLengths && item.value > 0) {
                const Warped tail = placeOf(item.y + static_cast<std::int64_t>(std::exchange(item.value, 0)));
                place.length = std::max(Position(), tail.position - head.position);
            }
            *remaining = item;
            m_items.push_back(&*remaining++);
        }
        items.erase(remaining, items.end());
    }

    void finish(const Measures& measures)
    {
        const Chart placed = chartOf(measures, m_places);
        PulseWriter pulses(placed, m_kept.info.resolution);
        m_kept.info.resolution = pulses.resolution();
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            Item& item = *m_items[index];
            item.y = pulses.pulse(m_places[index].position);
            if (m_places[index].isHold())
                item.value = static_cast<double>(pulses.pulse(m_places[index].end()) - item.y);
        }
    }

private:
    File& m_kept;
    File m_bars;
    PulseReader m_pulses;
    std::vector<Item*> m_items;
    std::vector<Note> m_places; ///< One for each item.
};

bool holdsTimedObjects(const File& kept)
{
    const auto hasNotes = [](const std::vector<Resource>& channels) {
        return std::ranges::any_of(channels, [](const Resource& channel) { return !channel.notes.empty(); });
    };
    return (kept.lines && !kept.lines->empty()) || !std::ranges::all_of(kept.events, &Items::empty) ||
           std::ranges::any_of(kept.channels, hasNotes);
}

} // namespace

} // namespace bmson

Origin warpKeptObjects(const Chart& chart, const TimeWarp& warp, const Measures& measures)
{
    using namespace bmson;
    Origin origin = *chart.origin;
    File kept = keptFile(chart);
    if (!holdsTimedObjects(kept))
        return origin;
    KeptMover mover(kept, chart);
    if (kept.lines && !kept.lines->empty()) {
        const auto keepingItsNumber = [&](Position line) {
            return Warped{measures.start(chart.timing.measures().at(line))};
        };
        mover.move(*kept.lines, warp.shift ? warp : TimeWarp{{}, keepingItsNumber});
        if (kept.lines->empty())
            kept.lines.reset(); // An empty list asks for no bar lines at all.
    }
    for (Items& events : kept.events)
        mover.move(events, warp);
    for (const ChannelList& list : channelLists) {
        for (Resource& channel : kept.channelsOf(list.kind))
            mover.move(channel.notes, warp, list.kind == NoteKind::Normal);
    }
    mover.finish(measures);
    origin.bytes = serialise(kept);
    return origin;
}

} // namespace cw
