#include "core/formats/common/read_result.h"
#include "core/formats/midi/midi.h"
#include "core/formats/midi/midi_timing.h"
#include "core/formats/midi/performance.h"
#include "core/model/general_midi.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QStringDecoder>

#include <algorithm>
#include <cmath>
#include <map>

namespace cw {

namespace {

class MidiReader {
public:
    MidiReader(std::string_view bytes, const ReadOptions& options)
        : m_options(options),
          m_file(smf::parse(bytes, options.fileName, m_diagnostics)),
          m_played(smf::playedNotes(m_file)),
          m_trackNames(m_file.trackCount)
    {
    }

    ReadResult read()
    {
        if (m_played.size() > limits::notes)
            fail("too-many-notes",
                 say("The file holds more than %1 notes. Export fewer tracks.", limits::notes));
        readTiming();
        readTexts();
        readNotes();
        for (Diagnostic& dropped : smf::droppedMessages(m_file, m_played))
            warn(std::move(dropped.code), std::move(dropped.message));
        if (m_hasBadText)
            warn("midi-text-encoding", say("Some names are in another text encoding, and show a replacement "
                                           "character. Open the file with that encoding to read them."));
        return resultWithinLimits(projectOf(std::move(m_chart), std::move(m_sounds)),
                                  std::move(m_diagnostics), m_options.fileName);
    }

private:
    /// The notes that share a group and a run of columns.
    struct Part {
        std::vector<smf::PlayedNote> notes; ///< Copies: those of one part lie far apart in memory.
        std::string name;
    };

    [[noreturn]] void fail(std::string code, std::string message) const
    {
        throw Error(std::move(code), std::move(message), m_options.fileName);
    }
    void warn(std::string code, std::string message)
    {
        m_diagnostics.push_back({Severity::Warning, std::move(code), std::move(message), m_options.fileName});
    }
    [[nodiscard]] Position positionOf(std::int64_t tick) const { return smf::positionOf(m_file, tick); }

    std::string decoded(std::string_view bytes)
    {
        QStringDecoder decoder(m_options.encoding.empty() ? "UTF-8" : m_options.encoding.c_str(),
                               QStringDecoder::Flag::Stateless);
        if (!decoder.isValid())
            fail("unknown-encoding", say("There is no text encoding called %1.", m_options.encoding));
        const QString text = decoder(bytes.substr(0, bytes.find('\0')));
        m_hasBadText |= decoder.hasError();
        return text.simplified().toStdString();
    }

    void readTiming()
    {
        const std::int64_t lastTick = smf::lastTickOf(m_played);
        m_end = positionOf(lastTick);
        m_chart.timing = smf::timingOf(m_file, lastTick, m_options.fileName);
    }

    void readTexts()
    {
        Header header;
        std::vector<Bookmark> bookmarks;
        for (const smf::Message& message : m_file.messages) {
            if (message.isMeta(smf::TrackName) && m_trackNames[message.track].empty())
                m_trackNames[message.track] = decoded(message.data);
            else if (message.isMeta(smf::Copyright) && !header.contains(Field::Comment))
                header[Field::Comment] = decoded(message.data);
            else if (message.isMeta(smf::Marker) && positionOf(message.tick) <= m_end)
                bookmarks.push_back({positionOf(message.tick), decoded(message.data)});
        }
        const bool firstTrackNamesSong =
            m_file.type == 0 || std::ranges::count(m_played, 0, &smf::PlayedNote::track) == 0;
        header[Field::Title] = firstTrackNamesSong ? std::exchange(m_trackNames.front(), {}) : std::string();
        if (header[Field::Title].empty())
            header[Field::Title] = m_options.fileName.substr(0, m_options.fileName.rfind('.'));
        m_chart.header = std::move(header);
        m_chart.bookmarks = std::move(bookmarks);
        m_chart.origin = Origin{.format = "midi", .fileName = m_options.fileName};
    }

    /// A track with no name is split by channel, and each piece is called after its instrument.
    [[nodiscard]] std::map<int, Part> parts() const
    {
        std::map<int, Part> parts;
        for (const smf::PlayedNote& note : m_played)
            parts[note.track << 5 | (m_trackNames[note.track].empty() ? note.voice.channel : 0)]
                .notes.push_back(note);
        std::map<std::string, int> uses;
        for (auto& [key, part] : parts) {
            const smf::PlayedNote& first = part.notes.front();
            part.name = m_trackNames[first.track];
            if (part.name.empty())
                part.name = first.voice.channel == MidiVoice::drumChannel
                                ? "Drums"
                                : instrumentName(first.voice.instrument);
            if (const int use = ++uses[part.name]; use > 1)
                part.name = spell("%1 (%2)", part.name, use);
        }
        return parts;
    }

    /// General MIDI squares the level. No note can be above full volume, so the loudest channel sets the
    /// scale.
    [[nodiscard]] std::uint8_t volumeOf(const smf::PlayedNote& note) const
    {
        const double share = static_cast<double>(note.fader.level) / m_topLevel;
        return static_cast<std::uint8_t>(std::max(std::round(fullVolume * share * share), std::ceil(share)));
    }

    /// Returns how many columns the part takes.
    int addPart(Part& part, int firstColumn, std::vector<Note>& notes)
    {
        constexpr double shortestSeconds = 0.001;
        sortNearlySorted(std::span(part.notes), std::less(),
                         [](const smf::PlayedNote& note) { return std::pair(note.begin, note.voice.pitch); });
        std::map<MidiVoice, SoundId> ids;
        int width = 0;
        int column = 0;
        std::int64_t chordTick = -1;
        for (const smf::PlayedNote& played : part.notes) {
            const Position position = positionOf(played.begin);
            const double seconds =
                m_chart.timing.seconds(positionOf(played.end)) - m_chart.timing.seconds(position);
            MidiVoice voice = played.voice;
            // Rounded, so that notes of one written length share a sound.
            voice.durationSeconds = std::max(shortestSeconds, std::round(seconds * 1e6 + 1e-3) / 1e6);
            const auto [id, isNew] = ids.try_emplace(voice, static_cast<SoundId>(m_sounds.size()));
            if (isNew)
                m_sounds.push_back({voice, part.name});
            column = std::exchange(chordTick, played.begin) == played.begin ? column + 1 : 0;
            width = std::max(width, column + 1);
            notes.push_back(
                {.position = position,
                 .lane = Lane::background(std::min(firstColumn + column, limits::backgroundColumns - 1)),
                 .sound = id->second,
                 .volume = volumeOf(played)});
        }
        return width;
    }

    void readNotes()
    {
        std::vector<Note> notes;
        notes.reserve(m_played.size());
        for (const smf::PlayedNote& note : m_played)
            m_topLevel = std::max(m_topLevel, note.fader.level);
        int column = 0;
        for (auto& [key, part] : parts())
            column += addPart(part, column, notes);
        if (m_sounds.size() > limits::sounds)
            fail("too-many-sounds",
                 say("The file has more than %1 different notes. Export fewer tracks.", limits::sounds));
        m_chart.notes = NoteList(std::move(notes));
    }

    const ReadOptions& m_options;
    Diagnostics m_diagnostics;
    smf::File m_file;
    std::vector<smf::PlayedNote> m_played;
    std::vector<std::string> m_trackNames;
    bool m_hasBadText = false;
    int m_topLevel = smf::Fader::usualLevel;
    Position m_end;
    Chart m_chart;
    SoundTable m_sounds{Sound()};
};

} // namespace

ReadResult readMidi(std::string_view bytes, const ReadOptions& options)
{
    return MidiReader(bytes, options).read();
}

} // namespace cw
