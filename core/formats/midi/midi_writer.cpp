#include "core/formats/midi/midi.h"
#include "core/formats/midi/midi_timing.h"
#include "core/formats/midi/performance.h"
#include "core/formats/midi/tick_map.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>

namespace cw {

namespace {

constexpr int mostTracks = 0xFFFF;

class MidiWriter {
public:
    MidiWriter(const Project& project, const Chart& chart)
        : m_project(project),
          m_chart(chart),
          m_ticks(chart),
          m_file{.ticksPerBeat = m_ticks.ticksPerBeat(), .trackCount = 1}
    {
    }

    WriteResult write(const std::string& fileName)
    {
        addTexts();
        addTempos();
        const std::vector<smf::PlayedNote> played = playedNotes();
        const std::int64_t lastTick = smf::lastTickOf(played);
        addTimeSignatures(lastTick);
        addNotes(played);
        listLosses();
        sortNearlySorted(std::span(m_file.messages), std::less(), &smf::Message::tick);
        // Voices ring on and stops become beats, so a song within the limits can make a file past them.
        std::ignore = smf::timingOf(m_file, lastTick, fileName);
        return {smf::serialise(m_file), std::move(m_losses)};
    }

private:
    [[nodiscard]] std::int64_t tickOf(Position position) const
    {
        return m_ticks.tickAt(std::min(m_chart.timing.seconds(position), limits::songSeconds));
    }

    void addMeta(std::int64_t tick, smf::MetaType type, std::string data, int track = 0)
    {
        m_file.messages.push_back({.tick = tick,
                                   .first = type,
                                   .track = static_cast<std::uint16_t>(track),
                                   .data = m_payloads.emplace_back(std::move(data))});
    }

    void lose(std::ptrdiff_t count, std::string code, std::string_view pattern)
    {
        if (count > 0)
            m_losses.push_back({Severity::Warning, std::move(code), say(pattern, count)});
    }

    void addTexts()
    {
        addMeta(0, smf::TrackName, m_project.field(m_chart, Field::Title));
        if (const std::string* comment = m_project.findField(m_chart, Field::Comment))
            addMeta(0, smf::Copyright, *comment);
        for (const Bookmark& bookmark : *m_chart.bookmarks)
            addMeta(tickOf(bookmark.position), smf::Marker, bookmark.name);
    }

    void addTempos()
    {
        for (const smf::TickMap::TempoRun& run : m_ticks.runs()) {
            const auto microseconds =
                static_cast<std::uint32_t>(std::lround(smf::microsecondsPerMinute / run.bpm));
            addMeta(std::llround(run.tick), smf::Tempo, smf::bigEndian(microseconds, 3));
        }
    }

    /// A measure that no signature fits gets a longer one, which the next signature cuts short.
    void addTimeSignatures(std::int64_t lastTick)
    {
        constexpr std::int64_t mostBeats = 255;
        constexpr std::uint32_t metronomeFields = 24 << 8 | 8;
        const Measures& measures = m_chart.timing.measures();
        const std::int64_t whole = 4LL * m_file.ticksPerBeat;
        const int lastWithNotes = measures.at(m_chart.notes.reach());
        std::int64_t inForce = 0;
        for (int measure = 0; measure <= limits::measures; ++measure) {
            const std::int64_t start = tickOf(measures.start(measure));
            if (measure > lastWithNotes && start >= lastTick)
                break;
            const std::int64_t ticks = tickOf(measures.start(measure + 1)) - start;
            if (ticks == inForce || ticks == 0)
                continue;
            int power = 2;
            while (power < 6 && (ticks << power) % whole != 0)
                ++power;
            const bool fits = (ticks << power) % whole == 0 && (ticks << power) / whole <= mostBeats;
            power = fits ? power : 2;
            const auto beats =
                static_cast<std::uint32_t>(std::min(((ticks << power) + whole - 1) / whole, mostBeats));
            addMeta(start, smf::TimeSignature,
                    smf::bigEndian(beats << 24 | power << 16 | metronomeFields, 4));
            inForce = fits ? ticks : 0;
        }
    }

    /// Tracks stand in the order in which the sound list first names their groups.
    std::vector<std::uint16_t> addTracks()
    {
        std::map<std::string_view, int> tracks;
        std::vector<std::uint16_t> trackOfSound;
        for (const Sound& sound : *m_project.sounds) {
            if (sound.voice() && m_file.trackCount < mostTracks &&
                tracks.emplace(sound.group, m_file.trackCount).second)
                addMeta(0, smf::TrackName, sound.group, m_file.trackCount++);
            const auto found = tracks.find(sound.group);
            trackOfSound.push_back(static_cast<std::uint16_t>(found == tracks.end() ? 0 : found->second));
        }
        return trackOfSound;
    }

    std::vector<smf::PlayedNote> playedNotes()
    {
        const std::vector<std::uint16_t> trackOfSound = addTracks();
        std::vector<smf::PlayedNote> played;
        played.reserve(m_chart.notes.size());
        const auto play = [&](const Note& note, SoundId sound, Position position) {
            const MidiVoice* source = m_project.sound(sound).voice();
            if (!source || note.kind != NoteKind::Normal || note.volume == 0)
                return;
            MidiVoice voice = *source;
            // Loudness goes with the square of the velocity.
            const long velocity = std::lround(voice.velocity * std::sqrt(note.volume / 100.0));
            voice.velocity = static_cast<std::uint8_t>(std::clamp(velocity, 1L, 127L));
            const double seconds = m_chart.timing.seconds(position);
            const std::int64_t begin = m_ticks.tickAt(seconds);
            const std::int64_t end =
                m_ticks.tickAt(seconds + std::min(limits::soundSeconds, voice.durationSeconds));
            played.push_back({begin, std::max(end, begin + 1), trackOfSound[sound], voice});
        };
        for (const Note& note : m_chart.notes) {
            play(note, note.sound, note.position);
            play(note, note.tailSound, note.end());
        }
        sortNearlySorted(std::span(played), std::less(), [](const smf::PlayedNote& note) {
            return std::tuple(note.begin, note.track, note.end);
        });
        return played;
    }

    void addNotes(const std::vector<smf::PlayedNote>& played)
    {
        // A player keeps one program for each channel, and a DAW one for each track: both must be right.
        std::array<std::pair<int, int>, 16> lastProgramAndTrack{};
        std::array<std::array<std::int64_t, 128>, 16> lastEnd{};
        std::ptrdiff_t nested = 0;
        for (const auto& [begin, end, track, voice, fader] : played) {
            const auto channel = static_cast<std::uint8_t>((voice.channel - 1) & 0x0F);
            const auto pitch = static_cast<std::uint8_t>(voice.pitch & 0x7F);
            const auto program = static_cast<std::uint8_t>(voice.instrument & 0x7F);
            const std::pair<int, int> setting(program, track);
            if (std::exchange(lastProgramAndTrack[channel], setting) != setting)
                m_file.messages.push_back({begin, smf::Program, channel, program, 0, track});
            m_file.messages.push_back({begin, smf::NoteOn, channel, pitch, voice.velocity, track});
            m_file.messages.push_back({end, smf::NoteOff, channel, pitch, 0, track});
            nested += end < lastEnd[channel][pitch] ? 1 : 0;
            lastEnd[channel][pitch] = std::max(end, lastEnd[channel][pitch]);
        }
        lose(nested, "midi-nested-notes",
             sayLater(
                 "A note inside a longer one of the same channel and pitch swaps its end with it (%1 such "
                 "notes)."));
    }

    void listLosses()
    {
        const auto notes = [&](auto matches) {
            return std::count_if(m_chart.notes.begin(), m_chart.notes.end(), matches);
        };
        const auto events = [&](auto matches) {
            return std::ranges::count_if(m_chart.timing.events(), matches);
        };
        lose(notes([&](const Note& note) {
                 return note.kind == NoteKind::Normal && !m_project.sound(note.sound).voice();
             }),
             "midi-no-voice", sayLater("Notes that have no MIDI voice are left out (%1)."));
        lose(notes([](const Note& note) { return note.isPlayable(); }), "midi-lanes",
             sayLater("MIDI has no lanes or holds: key notes keep only their sound (%1)."));
        lose(notes([](const Note& note) { return note.kind != NoteKind::Normal; }), "midi-note-kinds",
             sayLater("Mines and invisible notes are left out (%1)."));
        lose(notes([](const Note& note) { return note.volume != fullVolume; }), "midi-note-volume",
             sayLater("Note volumes become part of the velocity (%1)."));
        lose(events([](const Event& event) { return event.kind == EventKind::Stop; }), "midi-stops",
             sayLater("Stops become extra beats of the same duration (%1)."));
        lose(events([](const Event& event) { return !event.changesTime(); }), "midi-events",
             sayLater("Scroll, spacing and image events are left out (%1)."));
        lose(m_ticks.isExact() ? 0 : m_file.ticksPerBeat, "midi-resolution",
             sayLater("Notes move to the nearest of %1 ticks in a beat."));
        std::string dropped;
        for (const FieldInfo& info : fields()) {
            if (info.field != Field::Title && info.field != Field::Comment &&
                !m_project.field(m_chart, info.field).empty())
                dropped += (dropped.empty() ? "" : ", ") + say(info.label);
        }
        if (!dropped.empty())
            m_losses.push_back(
                {Severity::Warning, "midi-header", say("MIDI has no place for these fields: %1.", dropped)});
    }

    const Project& m_project;
    const Chart& m_chart;
    smf::TickMap m_ticks;
    smf::File m_file;
    std::deque<std::string> m_payloads; ///< What the meta messages point to.
    Diagnostics m_losses;
};

} // namespace

WriteResult writeMidi(const Project& project, const WriteOptions& options)
{
    const Chart& chart = project.charts.at(options.chart);
    if (chart.timing.seconds(chart.notes.reach()) > limits::songSeconds)
        throw Error("song-too-long",
                    say("The song lasts more than %1 hours. Shorten it.", limits::songSeconds / 3600),
                    options.fileName);
    return MidiWriter(project, chart).write(options.fileName);
}

} // namespace cw
