#include "core/formats/midi/performance.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

namespace cw::smf {

namespace {

enum Controller : std::uint8_t {
    BankCoarse = 0,
    Volume = 7,
    Pan = 10,
    Expression = 11,
    BankFine = 32,
    Sustain = 64,
    AllSoundOff = 120,
    ResetControllers = 121,
    AllNotesOff = 123,
};

constexpr std::int64_t stillDown = -1;

class Performer {
public:
    explicit Performer(const File& file) : m_ports(file.trackCount), m_trackEnds(file.trackCount)
    {
        m_notes.reserve(file.messages.size() / 2);
    }

    void hear(const Message& message)
    {
        m_trackEnds[message.track] = message.tick;
        if (message.isMeta(Port) && !message.data.empty())
            m_ports[message.track] = static_cast<std::uint8_t>(message.data.front());
        if (message.status >= SystemExclusive)
            return;
        Channel& channel = m_channels[m_ports[message.track] << 4 | message.channel];
        if (message.status == NoteOn && message.second > 0)
            strike(channel, message);
        else if (message.status == NoteOn || message.status == NoteOff)
            release(channel, message);
        else if (message.status == Program)
            channel.program = message.first;
        else if (message.status == Control)
            control(channel, message);
    }

    std::vector<PlayedNote> finish()
    {
        for (auto& [number, channel] : m_channels) {
            for (const auto& [key, index] : channel.down)
                m_notes[index].fader = channel.fader.read(m_notes[index].begin, stillDown);
        }
        for (PlayedNote& note : m_notes) {
            if (note.end == stillDown)
                note.end = m_trackEnds[note.track];
        }
        return std::move(m_notes);
    }

private:
    /// Indices into the notes. Of equal keys, the earliest comes first.
    using NotesByKey = std::multimap<int, std::size_t>;
    struct Channel {
        std::uint8_t program = 0;
        bool pedalDown = false;
        Fader fader;
        NotesByKey down;      ///< By pitch and track.
        NotesByKey sustained; ///< By pitch.
    };

    static int keyOf(const Message& message) { return message.track << 7 | message.first; }

    void end(NotesByKey& notes, std::pair<NotesByKey::iterator, NotesByKey::iterator> run, std::int64_t tick)
    {
        for (auto entry = run.first; entry != run.second; ++entry)
            m_notes[entry->second].end = tick;
        notes.erase(run.first, run.second);
    }

    void strike(Channel& channel, const Message& message)
    {
        end(channel.sustained, channel.sustained.equal_range(message.first), message.tick);
        channel.down.emplace(keyOf(message), m_notes.size());
        const MidiVoice voice{static_cast<std::uint8_t>(message.channel + 1), channel.program, message.first,
                              message.second};
        m_notes.push_back({message.tick, stillDown, message.track, voice});
    }

    void lift(Channel& channel, NotesByKey::iterator key, std::int64_t tick)
    {
        PlayedNote& note = m_notes[key->second];
        note.fader = channel.fader.read(note.begin, tick);
        if (channel.pedalDown)
            channel.sustained.emplace(note.voice.pitch, key->second);
        else
            note.end = tick;
        channel.down.erase(key);
    }

    void release(Channel& channel, const Message& message)
    {
        const auto key = channel.down.lower_bound(keyOf(message));
        if (key != channel.down.end() && key->first == keyOf(message))
            lift(channel, key, message.tick);
    }

    void control(Channel& channel, const Message& message)
    {
        if (message.first == Volume)
            channel.fader.setVolume(message.tick, message.second);
        if (message.first == Expression || message.first == ResetControllers)
            channel.fader.setExpression(message.tick, message.first == Expression ? message.second : 127);
        if (message.first == Sustain || message.first == ResetControllers)
            channel.pedalDown = message.first == Sustain && message.second >= 64;
        if (message.first == AllSoundOff || message.first >= AllNotesOff) {
            while (!channel.down.empty())
                lift(channel, channel.down.begin(), message.tick);
        }
        if (!channel.pedalDown || message.first == AllSoundOff)
            end(channel.sustained, {channel.sustained.begin(), channel.sustained.end()}, message.tick);
    }

    std::vector<PlayedNote> m_notes;
    std::unordered_map<int, Channel> m_channels;
    std::vector<std::uint8_t> m_ports;
    std::vector<std::int64_t> m_trackEnds;
};

bool sets(const Message& message, Controller controller, std::uint8_t neutral)
{
    return message.status == Control && message.first == controller && message.second != neutral;
}

bool isOtherController(const Message& message)
{
    constexpr std::array known{BankCoarse, Volume, Pan, Expression, BankFine, Sustain};
    return message.status == Control && message.second != 0 && message.first < AllSoundOff &&
           std::ranges::count(known, message.first) == 0;
}

struct DroppedKind {
    std::string_view code;
    std::string_view what;
    bool (*matches)(const Message&);
};

constexpr auto droppedKinds = std::to_array<DroppedKind>({
    {"midi-pitch-bend", sayLater("Pitch bends"),
     [](const Message& m) { return m.status == PitchBend && (m.first != 0 || m.second != 64); }},
    {"midi-pan", sayLater("Pan settings"), [](const Message& m) { return sets(m, Pan, 64); }},
    {"midi-bank", sayLater("Bank selections"),
     [](const Message& m) { return sets(m, BankCoarse, 0) || sets(m, BankFine, 0); }},
    {"midi-controller", sayLater("Modulation, effects and other controllers"), isOtherController},
    {"midi-pressure", sayLater("Aftertouch messages"),
     [](const Message& m) { return m.status == KeyPressure || m.status == ChannelPressure; }},
    {"midi-system-exclusive", sayLater("System-exclusive messages"),
     [](const Message& m) { return m.status == SystemExclusive || m.status == Escape; }},
    {"midi-text", sayLater("Lyrics and text"),
     [](const Message& m) { return m.isMeta(Lyric) || m.isMeta(Text); }},
});

} // namespace

std::vector<PlayedNote> playedNotes(const File& file)
{
    Performer performer(file);
    for (const Message& message : file.messages)
        performer.hear(message);
    return performer.finish();
}

std::int64_t lastTickOf(const std::vector<PlayedNote>& played)
{
    return played.empty() ? 0 : std::ranges::max(played, {}, &PlayedNote::end).end;
}

Diagnostics droppedMessages(const File& file, const std::vector<PlayedNote>& played)
{
    std::array<std::size_t, droppedKinds.size()> counts{};
    for (const Message& message : file.messages) {
        if (message.status <= NoteOn)
            continue;
        for (std::size_t kind = 0; kind < counts.size(); ++kind)
            counts[kind] += droppedKinds[kind].matches(message) ? 1 : 0;
    }
    Diagnostics dropped;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] > 0)
            dropped.push_back(
                {Severity::Warning, std::string(droppedKinds[kind].code),
                 say("%1 are not imported (%2 in the file).", say(droppedKinds[kind].what), counts[kind])});
    }
    if (const auto faded =
            std::ranges::count_if(played, [](const PlayedNote& note) { return note.fader.moved; }))
        dropped.push_back(
            {Severity::Warning, "midi-volume",
             say("The channel's volume changes during some notes (%1). Each stays at its loudest.", faded)});
    return dropped;
}

} // namespace cw::smf
