#include "core/formats/bmson/bmson.h"
#include "core/formats/bmson/info.h"
#include "core/formats/bmson/pulse_reader.h"
#include "core/formats/bmson/unknown_fields.h"
#include "core/formats/common/read_result.h"
#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>
#include <unordered_map>

namespace cw::bmson {

namespace {

constexpr Finding unknownMode{
    "unknown-mode", sayLater("The mode \"%1\" is not known, so its lanes are shown as a plain row.")};
constexpr Finding missingTempo{"missing-tempo",
                               sayLater("The file has no positive \"init_bpm\", so it starts at 130 BPM.")};
constexpr Finding strayNote{
    "note-outside-layout",
    sayLater("Notes in lanes that the mode does not have are shown in the background (%1).")};
constexpr Finding strayMine{
    "mine-outside-layout",
    sayLater("Mines and invisible notes outside the mode's lanes are not shown (%1).")};
constexpr Finding strayRelease{
    "end-without-hold",
    sayLater("Release sounds (\"up\") where no hold ends were put in the background (%1).")};

/// The notes of one kind of channel, by pulse. A counting sort into narrow ranges does nearly all the work.
std::vector<const Item*> sortedByPulse(const std::vector<Resource>& channels)
{
    std::size_t count = 0;
    std::int64_t last = 0;
    for (const Resource& channel : channels) {
        count += channel.notes.size();
        last = std::max(last, channel.notes.empty() ? 0 : channel.notes.back().y);
    }
    const auto shift = std::bit_width(static_cast<std::size_t>(last) / (count + 1));
    std::vector<std::uint32_t> ends((last >> shift) + 2);
    for (const Resource& channel : channels) {
        for (const Item& note : channel.notes)
            ++ends[(note.y >> shift) + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<const Item*> sorted(count);
    for (const Resource& channel : channels) {
        for (const Item& note : channel.notes)
            sorted[ends[note.y >> shift]++] = &note;
    }
    const auto precedes = [](const Item* left, const Item* right) {
        return std::tie(left->y, left->sound) < std::tie(right->y, right->sound);
    };
    auto begin = sorted.begin();
    for (const std::uint32_t end : ends) {
        if (shift > 0 && sorted.begin() + end - begin > 1)
            std::sort(begin, sorted.begin() + end, precedes);
        begin = sorted.begin() + end;
    }
    return sorted;
}

class Reader {
public:
    Reader(File file, const std::string& fileName)
        : m_file(std::move(file)), m_fileName(fileName), m_pulses(m_file, fileName), m_findings(fileName)
    {
    }

    ReadResult read()
    {
        m_chart.origin = originOf(m_file, m_fileName);
        readLayout();
        readTiming();
        readSounds();
        readNotes();
        m_chart.header = headerOf(m_file.info, m_chart.notes);
        std::map<ImageId, std::string> images;
        for (const Resource& image : m_file.images) {
            if (!image.name.empty())
                images[image.id] = image.name;
        }
        m_chart.images = std::move(images);
        return resultWithinLimits(projectOf(std::move(m_chart), std::move(m_sounds)),
                                  m_findings.diagnostics(m_pulses.measures()), m_fileName);
    }

private:
    void readLayout()
    {
        std::optional<Shared<Layout>> layout = layoutOfMode(m_file.info.modeHint);
        if (!layout) {
            int lanes = 1;
            for (const std::vector<Resource>& channels : m_file.channels) {
                for (const Resource& channel : channels) {
                    for (const Item& note : channel.notes)
                        lanes = std::clamp<int>(note.x, lanes, limits::lanes);
                }
            }
            layout = findLayout(spell("%1k", lanes));
            m_findings.addName(unknownMode, m_file.info.modeHint);
        }
        m_chart.layout = *layout;
        for (int index = 0; index < m_chart.layout->laneCount(); ++index) {
            if (const int x = m_chart.layout->lanes[index].bmsonLane; x > 0)
                m_lanes.at(x) = Lane::key(index);
        }
    }

    [[nodiscard]] Lane laneOf(const Item& note) const
    {
        return note.x > 0 && note.x <= limits::lanes ? m_lanes[note.x] : Lane::background();
    }

    void readTiming()
    {
        const double pulsesPerMeasure = 4 * static_cast<double>(m_file.info.resolution);
        std::vector<Event> events;
        for (std::size_t index = 0; index < eventLists.size(); ++index) {
            for (const Item& item : m_file.events[index]) {
                Event event{.position = m_pulses.position(item.y), .kind = eventLists[index].kind};
                if (event.isImage())
                    event.image = static_cast<ImageId>(item.value);
                else if (event.kind == EventKind::Stop)
                    event.value =
                        std::clamp(item.value, -1e300, 1e300) * stopUnitsPerMeasure / pulsesPerMeasure;
                else
                    event.value = item.value;
                events.push_back(event);
            }
        }
        const double bpm = m_file.info.initialBpm.value_or(0);
        if (bpm <= 0)
            m_findings.add(missingTempo);
        m_chart.timing = Timing(bpm > 0 ? bpm : defaultBpm, m_pulses.measures(), std::move(events));
    }

    SoundId addSound(SoundSource source)
    {
        enforceLimit(static_cast<double>(m_sounds.size()), limits::sounds, sayLater("sounds"), m_fileName);
        m_sounds.push_back({std::move(source)});
        return static_cast<SoundId>(m_sounds.size() - 1);
    }

    /// Each slice lasts until the channel's next note. A loop that is cut alike each time reuses its slices.
    void slice(Resource& channel)
    {
        const auto secondsAt = [&](std::int64_t y) { return m_chart.timing.seconds(m_pulses.position(y)); };
        const auto inNanoseconds = [](double seconds) { return std::round(seconds * 1e9); };
        std::map<std::pair<double, double>, SoundId> slices;
        double origin = 0;
        Items& notes = channel.notes;
        for (auto first = notes.begin(), last = first; first != notes.end(); first = last) {
            last = std::find_if(first, notes.end(), [&](const Item& note) { return note.y != first->y; });
            const double now = secondsAt(first->y);
            if (first == notes.begin() || !std::all_of(first, last, std::mem_fn(&Item::continues)))
                origin = now;
            const double end = last == notes.end() ? SoundSlice::toTheEnd : secondsAt(last->y) - origin;
            SoundId& sound = slices[{inNanoseconds(now - origin), inNanoseconds(end)}];
            if (sound == noSound)
                sound = addSound(SoundSlice{channel.name, now - origin, end});
            std::for_each(first, last, [&](Item& note) { note.sound = sound; });
        }
    }

    /// Whether the notes on some later pulse all continue: one that restarts there decides for the rest.
    static bool isSliced(const Items& notes)
    {
        bool continues = false;
        for (std::size_t index = 1; index < notes.size(); ++index) {
            if (notes[index].y == notes[index - 1].y)
                continues = continues && notes[index].continues;
            else if (std::exchange(continues, notes[index].continues))
                return true;
        }
        return continues;
    }

    void readSounds()
    {
        // Mines and invisible notes share the sound of a channel with the same file.
        const bool hasOtherKinds =
            !m_file.channelsOf(NoteKind::Invisible).empty() || !m_file.channelsOf(NoteKind::Mine).empty();
        std::unordered_map<std::string_view, SoundId> files;
        for (const ChannelList& list : channelLists) {
            for (Resource& channel : m_file.channelsOf(list.kind)) {
                sortNearlySorted(std::span(channel.notes), std::less(), &Item::y);
                if (channel.name.empty())
                    continue;
                if (isSliced(channel.notes)) {
                    slice(channel);
                    continue;
                }
                const auto same = list.kind == NoteKind::Normal ? files.end() : files.find(channel.name);
                const SoundId sound = same == files.end() ? addSound(SoundFile{channel.name}) : same->second;
                if (hasOtherKinds)
                    files.emplace(channel.name, sound);
                for (Item& note : channel.notes)
                    note.sound = sound;
            }
        }
    }

    /// Gives each hold the release that stands at its end. A release that no hold takes is just a sound.
    void pairReleases()
    {
        std::multimap<std::pair<std::int64_t, int>, Item*> releases;
        for (Resource& channel : m_file.channelsOf(NoteKind::Normal)) {
            for (Item& note : channel.notes) {
                if (note.isRelease && laneOf(note).isKey())
                    releases.emplace(std::pair(note.y, note.x), &note);
            }
        }
        if (releases.empty())
            return;
        for (const Resource& channel : m_file.channelsOf(NoteKind::Normal)) {
            for (const Item& note : channel.notes) {
                const auto release =
                    note.value > 0 && !note.isRelease ? releases.find({endOf(note), note.x}) : releases.end();
                if (release != releases.end())
                    m_tailSounds[&note] = releases.extract(release).mapped()->sound;
            }
        }
        for (const auto& [place, release] : releases) {
            m_findings.add(strayRelease, m_pulses.position(release->y));
            release->x = 0;
        }
    }

    static std::int64_t endOf(const Item& note) { return note.y + static_cast<std::int64_t>(note.value); }

    std::vector<Note> minesAndInvisibleNotes()
    {
        std::vector<Note> notes;
        for (const NoteKind kind : {NoteKind::Invisible, NoteKind::Mine}) {
            for (const Item* item : sortedByPulse(m_file.channelsOf(kind))) {
                Note note{.position = m_pulses.position(item->y),
                          .lane = laneOf(*item),
                          .sound = item->sound,
                          .kind = kind};
                note.setDamage(item->value);
                if (note.lane.isKey())
                    notes.push_back(note);
                else
                    m_findings.add(strayMine, note.position);
            }
        }
        return notes;
    }

    [[nodiscard]] Note keyNote(const Item& item, Position position) const
    {
        Note note{.position = position, .lane = laneOf(item), .sound = item.sound};
        if (item.value > 0) {
            note.length = m_pulses.position(endOf(item)) - position;
            note.setHoldStyle(static_cast<HoldStyle>(item.holdStyle));
            if (const auto tail = m_tailSounds.find(&item); tail != m_tailSounds.end())
                note.tailSound = tail->second;
        }
        return note;
    }

    /// Builds the list in order, pulse by pulse. bmson has no background columns, so they fill from the left.
    void readNotes()
    {
        pairReleases();
        const std::vector<const Item*> items = sortedByPulse(m_file.channelsOf(NoteKind::Normal));
        NoteList::Builder builder;
        std::vector<Note> keys;
        std::vector<SoundId> background;
        for (auto item = items.begin(); item != items.end();) {
            const std::int64_t y = (*item)->y;
            const Position position = m_pulses.position(y);
            keys.clear();
            background.clear();
            for (; item != items.end() && (*item)->y == y; ++item) {
                if (laneOf(**item).isBackground()) {
                    background.push_back((*item)->sound);
                    if ((*item)->x != 0)
                        m_findings.add(strayNote, position);
                } else if (!(*item)->isRelease) {
                    keys.push_back(keyNote(**item, position));
                }
            }
            if (keys.size() > 1)
                std::sort(keys.begin(), keys.end());
            if (!std::ranges::is_sorted(background))
                std::ranges::sort(background);
            for (const Note& note : keys)
                builder.append(note);
            for (int column = 0; column < std::ssize(background); ++column)
                builder.append({.position = position,
                                .lane = Lane::background(std::min(column, limits::backgroundColumns - 1)),
                                .sound = background[column]});
        }
        m_chart.notes = builder.finish();
        if (std::vector<Note> others = minesAndInvisibleNotes(); !others.empty())
            m_chart.notes = m_chart.notes.changed({.added = std::move(others)});
    }

    File m_file;
    std::string m_fileName;
    PulseReader m_pulses;
    Tally m_findings;
    Chart m_chart;
    SoundTable m_sounds{Sound()};
    std::array<Lane, limits::lanes + 1> m_lanes; ///< By `x`.
    std::unordered_map<const Item*, SoundId> m_tailSounds;
};

} // namespace

} // namespace cw::bmson

namespace cw {

ReadResult readBmson(std::string_view bytes, const ReadOptions& options)
{
    return bmson::Reader(bmson::parse(bytes, options), options.fileName).read();
}

} // namespace cw
