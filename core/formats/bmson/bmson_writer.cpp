#include "core/formats/bmson/bmson.h"
#include "core/formats/bmson/info.h"
#include "core/formats/bmson/pulse_writer.h"
#include "core/formats/bmson/slice_runs.h"
#include "core/formats/bmson/unknown_fields.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace cw::bmson {

namespace {

constexpr Finding lostSound{"lost-sounds",
                            sayLater("bmson cannot play MIDI voices, or slices out of their file's order. "
                                     "Their notes are left silent (%1).")};
constexpr Finding lostVolume{"lost-volumes",
                             sayLater("bmson has no note volumes. These notes play at full volume (%1).")};
constexpr Finding lostLane{"lost-lanes",
                           sayLater("bmson has no side tracks. Their notes go to the background, and their "
                                    "mines and invisible notes are left out (%1).")};
constexpr Finding lostSpacing{"lost-spacing",
                              sayLater("bmson has no note spacing. Its changes are left out (%1).")};
constexpr Finding lostLayer{"lost-image-layer",
                            sayLater("bmson has no second image layer. Its images are left out (%1).")};
constexpr Finding lostTiming{
    "lost-timing-events",
    sayLater("Tempos and stops that are not positive do nothing, and are left out (%1).")};
constexpr Finding lostBookmark{"lost-bookmarks", sayLater("bmson has no bookmarks. They are left out (%1).")};

class Writer {
public:
    Writer(const Project& project, const Chart& chart)
        : m_project(project),
          m_chart(chart),
          m_kept(keptFile(chart)),
          m_pulses(chart, m_kept.info.resolution),
          m_runs(project, chart)
    {
    }

    WriteResult write()
    {
        m_file.info = infoOf(m_project, m_chart, m_kept.info, m_losses);
        m_pulses.writeTiming(m_file, m_losses);
        if (m_kept.lines && m_kept.lines->empty() && m_chart.timing.measures().lengths().empty())
            m_file.lines->clear();
        writeEvents();
        openChannels();
        for (const Note& note : m_chart.notes)
            writeNote(note);
        closeChannels();
        for (const Bookmark& bookmark : *m_chart.bookmarks)
            m_losses.add(lostBookmark, bookmark.position);
        restoreUnknownFields(m_file, std::move(m_kept), m_losses);
        return {serialise(m_file), m_losses.diagnostics(m_chart.timing.measures())};
    }

private:
    void writeEvents()
    {
        std::map<ImageId, std::string> images = *m_chart.images;
        for (const Event& event : m_chart.timing.events()) {
            const auto list = std::ranges::find(eventLists, event.kind, &EventList::kind);
            if (list == eventLists.end()) {
                m_losses.add(event.isImage() ? lostLayer : lostSpacing, event.position);
            } else if (!event.changesTime()) {
                m_file.events.at(list - eventLists.begin())
                    .push_back({.y = m_pulses.pulse(event.position),
                                .value = event.isImage() ? event.image : event.value});
                // beatoraja refuses a file that shows an image which it does not list.
                if (event.isImage())
                    images.try_emplace(event.image);
            } else if (event.value <= 0) {
                m_losses.add(lostTiming, event.position);
            }
        }
        for (const auto& [id, name] : images)
            m_file.images.push_back({.name = name, .id = id});
    }

    /// A sound's channel is the one at its id, and that of `noSound` takes every silent note.
    void openChannels()
    {
        std::vector<std::size_t> uses(std::max<std::size_t>(m_project.sounds->size(), 1));
        for (const Note& note : m_chart.notes)
            ++uses[note.sound < uses.size() ? note.sound : noSound];
        m_channels.resize(uses.size());
        for (SoundId id = 0; id < uses.size(); ++id) {
            if (const auto* file = std::get_if<SoundFile>(&m_project.sound(id).source)) {
                m_channels[id].name = file->name;
                m_channels[id].notes.reserve(uses[id]);
            }
        }
    }

    void addSounding(Item item, SoundId sound, Position position)
    {
        if (sound >= m_channels.size() || m_channels[sound].name.empty()) {
            const auto* slice = std::get_if<SoundSlice>(&m_project.sound(sound).source);
            if (slice && m_runs.holds(sound)) {
                const SliceRuns::Place place = m_runs.placeOf(sound, position);
                item.continues = place.continues;
                Run& run = m_slices.try_emplace(place.run, Run{sound, {.name = slice->name}}).first->second;
                run.firstSound = std::min(run.firstSound, sound);
                run.channel.notes.push_back(item);
                return;
            }
            sound = silenced(sound, position);
            if (item.isRelease)
                return;
        }
        m_channels[sound].notes.push_back(item);
    }

    SoundId silenced(SoundId sound, Position position)
    {
        if (!m_runs.holds(sound))
            m_losses.add(lostSound, position);
        return noSound;
    }

    void writeNote(const Note& note)
    {
        Item item{.y = m_pulses.pulse(note.position)};
        if (note.lane.isKey() && note.lane.index() < m_chart.layout->laneCount())
            item.x = static_cast<std::int16_t>(m_chart.layout->lanes[note.lane.index()].bmsonLane);
        if (item.x == 0 && (note.lane.isKey() || note.kind != NoteKind::Normal))
            m_losses.add(lostLane, note.position);
        if (note.volume != fullVolume && note.sound != noSound)
            m_losses.add(lostVolume, note.position);

        if (note.kind != NoteKind::Normal) {
            item.value = note.damage();
            const bool sounds = m_runs.holds(note.sound) && m_project.sound(note.sound).fileName();
            if (item.x != 0)
                m_others[{note.kind, sounds ? note.sound : silenced(note.sound, note.position)}].push_back(
                    item);
            return;
        }
        if (note.isHold()) {
            const std::int64_t end = m_pulses.pulse(note.end());
            if (note.tailSound != noSound)
                addSounding({.y = end, .x = item.x, .isRelease = item.x != 0}, note.tailSound, note.end());
            if (item.x != 0) {
                item.value = static_cast<double>(end - item.y);
                item.holdStyle = static_cast<std::uint8_t>(note.holdStyle());
            }
        }
        addSounding(item, note.sound, note.position);
    }

    /// Channels keep the order of their sounds. A file that nothing plays keeps an empty channel.
    void closeChannels()
    {
        for (auto& [key, notes] : m_others) {
            const auto [kind, sound] = key;
            const std::string* name = m_project.sound(sound).fileName();
            m_file.channelsOf(kind).push_back({name ? *name : "", std::move(notes)});
            if (m_channels[sound].notes.empty())
                m_channels[sound].name.clear();
        }
        std::multimap<SoundId, Resource*> ordered;
        for (SoundId id = 0; id < m_channels.size(); ++id) {
            if (!m_channels[id].name.empty() || !m_channels[id].notes.empty())
                ordered.emplace(id, &m_channels[id]);
        }
        for (auto& [index, run] : m_slices)
            ordered.emplace(run.firstSound, &run.channel);
        for (const auto& [sound, channel] : ordered) {
            // Releases were added ahead of their time.
            sortNearlySorted(std::span(channel->notes), std::less(), &Item::y);
            m_file.channelsOf(NoteKind::Normal).push_back(std::move(*channel));
        }
    }

    struct Run {
        SoundId firstSound = noSound;
        Resource channel;
    };

    const Project& m_project;
    const Chart& m_chart;
    File m_kept;
    PulseWriter m_pulses;
    SliceRuns m_runs;
    File m_file;
    Tally m_losses;
    std::vector<Resource> m_channels;
    std::map<std::size_t, Run> m_slices;
    std::map<std::pair<NoteKind, SoundId>, Items> m_others;
};

/// The chart with `count` plain measures before it.
Chart delayed(Chart chart, int count)
{
    const Position shift(count * countsPerMeasure);
    std::vector<Note> notes = chart.notes.toVector();
    std::vector<Event> events = chart.timing.events();
    std::vector<MeasureLength> lengths = chart.timing.measures().lengths();
    for (Note& note : notes)
        note.position = note.position + shift;
    for (Event& event : events)
        event.position = event.position + shift;
    for (MeasureLength& length : lengths)
        length.measure += count;
    Measures measures(std::move(lengths));
    const auto later = [shift](Position position) { return Warped{position + shift}; };
    chart.origin = warpKeptObjects(chart, {{}, later, MeasureShift{0, count}}, measures);
    chart.notes = NoteList(std::move(notes));
    chart.timing = Timing(chart.timing.initialBpm(), std::move(measures), std::move(events));
    return chart;
}

/// bmson has only notes to play music with, so music that starts before the chart needs measures to start in.
void turnMusicIntoNote(Project& project, Chart& chart, const std::string& music)
{
    double start = -chart.musicOffset;
    if (start < 0) {
        const double measureSeconds =
            TempoMap(chart.timing.initialBpm(), {}, {}).seconds(Position(countsPerMeasure));
        const double count = std::ceil(-start / measureSeconds - 1e-9);
        if (!(count + chart.timing.measures().at(chart.reach()) < limits::measures))
            throw Error("music-offset",
                        say("The music starts too long before the chart for bmson. Reduce the offset."));
        chart = delayed(chart, static_cast<int>(count));
        start = std::max(0.0, start + count * measureSeconds);
    }
    const TempoMap& tempoMap = chart.timing.tempoMap();
    const double counts = tempoMap.countsAt(start);
    const Position position = simplestNear(counts, tempoMap.countsAt(start + 5e-6) - counts);
    if (!(std::abs(tempoMap.seconds(position) - start) < 1e-4))
        throw Error("music-offset", say("The music starts during a stop, where bmson has no place for it. "
                                        "Move the stop or the music."));
    chart.notes = chart.notes.changed(
        {.added = {{.position = position, .sound = project.addSound({SoundFile{music}})}}});
}

} // namespace

} // namespace cw::bmson

namespace cw {

WriteResult writeBmson(const Project& project, const WriteOptions& options)
{
    Project written = project;
    Chart chart = project.charts.at(options.chart);
    if (const std::string music = project.field(chart, Field::Music); !music.empty())
        bmson::turnMusicIntoNote(written, chart, music);
    return bmson::Writer(written, chart).write();
}

} // namespace cw
