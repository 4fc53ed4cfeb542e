#include "core/formats/midi/smf.h"

#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw::smf {

namespace {

constexpr std::size_t chunkHeadSize = 8;
constexpr std::size_t headerSize = 6;
constexpr std::size_t mostMessages = 2 * limits::notes + limits::events;
constexpr std::int64_t longestDelta = 0x0FFFFFFF;

struct Damage : std::exception {};

class TrackCursor {
public:
    explicit TrackCursor(std::string_view bytes) : m_rest(bytes) {}

    [[nodiscard]] std::string_view rest() const { return m_rest; }

    Message next()
    {
        m_tick += quantity();
        Message message{.tick = m_tick};
        const std::uint8_t lead = byte();
        if (lead == Meta || lead == SystemExclusive || lead == Escape) {
            message.status = static_cast<Status>(lead);
            message.first = lead == Meta ? byte() : 0;
            message.data = take(quantity());
            return message;
        }
        // The standard ends running status at a meta event, but real files carry it on.
        const bool isStatus = lead >= NoteOff;
        if (isStatus)
            m_running = lead;
        if (m_running < NoteOff || m_running >= SystemExclusive)
            throw Damage();
        message.status = static_cast<Status>(m_running & 0xF0);
        message.channel = m_running & 0x0F;
        message.first = isStatus ? dataByte() : lead;
        if (message.status != Program && message.status != ChannelPressure)
            message.second = dataByte();
        return message;
    }

private:
    std::string_view take(std::size_t size)
    {
        if (size > m_rest.size())
            throw Damage();
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
    std::uint8_t dataByte() { return std::min<std::uint8_t>(byte(), 0x7F); }
    std::uint32_t quantity()
    {
        std::uint32_t value = 0;
        for (int index = 0; index < 4; ++index) {
            const std::uint8_t part = byte();
            value = value << 7 | (part & 0x7F);
            if (part < 0x80)
                return value;
        }
        throw Damage();
    }

    std::string_view m_rest;
    std::int64_t m_tick = 0;
    std::uint8_t m_running = 0;
};

/// Returns where the damage starts, if there is any.
const char* parseTrack(std::string_view bytes, File& file, const std::string& fileName)
{
    for (TrackCursor cursor(bytes); !cursor.rest().empty();) {
        const char* place = cursor.rest().data();
        try {
            file.messages.push_back(cursor.next());
        } catch (const Damage&) {
            return place;
        }
        file.messages.back().track = static_cast<std::uint16_t>(file.trackCount);
        if (file.messages.back().isMeta(EndOfTrack))
            break;
        if (file.messages.size() > mostMessages)
            throw Error("too-many-events",
                        say("The file holds more than %1 events. Export fewer tracks.", mostMessages),
                        fileName);
    }
    return nullptr;
}

File parseHeader(std::string_view header, const std::string& fileName)
{
    File file{.type = static_cast<int>(fromBigEndian(header.substr(0, 2)))};
    if (file.type > 1)
        throw Error("midi-type",
                    say("The file is of MIDI type %1. Export it again as type 0 or 1.", file.type), fileName);
    const auto division = static_cast<int>(fromBigEndian(header.substr(4, 2)));
    if (division > mostTicksPerBeat) {
        const int framesPerSecond = 256 - (division >> 8);
        const bool isDropFrame = framesPerSecond == 29;
        file.ticksPerBeat = (isDropFrame ? 30 : framesPerSecond) * (division & 0xFF);
        file.fixedBpm = isDropFrame ? 60 / 1.001 : 60;
    } else {
        file.ticksPerBeat = division;
    }
    if (file.ticksPerBeat == 0)
        throw Error("midi-division", say("The header gives no ticks to a beat. Export the file again."),
                    fileName);
    return file;
}

void appendQuantity(std::string& bytes, std::int64_t value)
{
    for (int shift = 21; shift > 0; shift -= 7) {
        if (value >> shift != 0)
            bytes += static_cast<char>(0x80 | (value >> shift & 0x7F));
    }
    bytes += static_cast<char>(value & 0x7F);
}

void appendMessage(std::string& bytes, std::int64_t delta, const Message& message)
{
    for (; delta > longestDelta; delta -= longestDelta)
        appendMessage(bytes, longestDelta, {.first = Text});
    appendQuantity(bytes, delta);
    bytes += static_cast<char>(message.status | message.channel);
    bytes += static_cast<char>(message.first);
    if (message.status == Meta) {
        appendQuantity(bytes, std::ssize(message.data));
        bytes += message.data;
    } else if (message.status != Program) {
        bytes += static_cast<char>(message.second);
    }
}

} // namespace

std::string bigEndian(std::uint32_t value, int size)
{
    std::string bytes;
    while (size-- > 0)
        bytes += static_cast<char>(value >> 8 * size);
    return bytes;
}

std::uint32_t fromBigEndian(std::string_view bytes)
{
    std::uint32_t value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

File parse(std::string_view bytes, const std::string& fileName, Diagnostics& warnings)
{
    // RIFF and MacBinary wrappers put a short header of their own first.
    constexpr std::size_t longestWrapper = 256;
    std::size_t offset = bytes.substr(0, longestWrapper).find("MThd");
    if (offset == std::string_view::npos || bytes.size() - offset < chunkHeadSize + headerSize)
        throw Error("not-midi", say("This is not a Standard MIDI File: it has no MThd header."), fileName);
    const std::string_view header = bytes.substr(offset + chunkHeadSize, headerSize);
    File file = parseHeader(header, fileName);
    constexpr std::size_t usualMessageSize = 3;
    file.messages.reserve(std::min(bytes.size() / usualMessageSize, mostMessages));
    const auto promised = static_cast<int>(fromBigEndian(header.substr(2, 2)));
    const auto warn = [&](std::string message) {
        warnings.push_back({Severity::Warning, "midi-damaged", std::move(message), fileName});
    };

    while (offset + chunkHeadSize <= bytes.size() && file.trackCount < 0xFFFF) {
        const std::size_t size = fromBigEndian(bytes.substr(offset + 4, 4));
        if (bytes.substr(offset, 4) == "MTrk") {
            const char* damage = parseTrack(bytes.substr(offset + chunkHeadSize, size), file, fileName);
            ++file.trackCount;
            if (damage || size > bytes.size() - offset - chunkHeadSize)
                warn(
                    say("Track %1 is damaged or cut off at byte %2, and is read up to there. Export the file "
                        "again to get the rest.",
                        file.trackCount, damage ? damage - bytes.data() : std::ssize(bytes)));
        }
        offset += chunkHeadSize + size;
    }
    if (file.trackCount == 0)
        throw Error("midi-no-tracks", say("The file holds no track. Export it again."), fileName);
    if (file.trackCount < promised)
        warn(say("Only %1 of the file's %2 tracks are there. Export it again to get the rest.",
                 file.trackCount, promised));
    sortNearlySorted(std::span(file.messages), std::less(), &Message::tick);
    return file;
}

std::string serialise(const File& file)
{
    std::vector<std::string> tracks(file.trackCount);
    std::vector<std::int64_t> ticks(file.trackCount);
    for (const Message& message : file.messages) {
        appendMessage(tracks[message.track], message.tick - ticks[message.track], message);
        ticks[message.track] = message.tick;
    }
    std::string bytes = "MThd" + bigEndian(headerSize, 4) + bigEndian(file.type, 2) +
                        bigEndian(file.trackCount, 2) + bigEndian(file.ticksPerBeat, 2);
    for (std::string& track : tracks) {
        appendMessage(track, 0, {.first = EndOfTrack});
        bytes += "MTrk" + bigEndian(static_cast<std::uint32_t>(track.size()), 4) + track;
    }
    return bytes;
}

} // namespace cw::smf
