#pragma once

#include "core/model/diagnostic.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The container of a Standard MIDI File: chunks, delta times and running status.
namespace cw::smf {

/// The high half of a channel message's status, or a whole system status.
enum Status : std::uint8_t {
    NoteOff = 0x80,
    NoteOn = 0x90,
    KeyPressure = 0xA0,
    Control = 0xB0,
    Program = 0xC0,
    ChannelPressure = 0xD0,
    PitchBend = 0xE0,
    SystemExclusive = 0xF0,
    Escape = 0xF7,
    Meta = 0xFF,
};

enum MetaType : std::uint8_t {
    Text = 0x01,
    Copyright = 0x02,
    TrackName = 0x03,
    Lyric = 0x05,
    Marker = 0x06,
    Port = 0x21,
    EndOfTrack = 0x2F,
    Tempo = 0x51,
    TimeSignature = 0x58,
};

inline constexpr double microsecondsPerMinute = 60e6;
inline constexpr double defaultBpm = 120;
inline constexpr int mostTicksPerBeat = 0x7FFF;

struct Message {
    std::int64_t tick = 0;
    Status status = Meta;
    std::uint8_t channel = 0; ///< From 0.
    std::uint8_t first = 0;   ///< The first data byte, or the `MetaType`.
    std::uint8_t second = 0;
    std::uint16_t track = 0;
    std::string_view data; ///< Of a meta event. It points into bytes that outlive the message.

    [[nodiscard]] bool isMeta(MetaType type) const { return status == Meta && first == type; }
};

struct File {
    int type = 1;
    int ticksPerBeat = 0;
    /// Set where ticks are parts of a video frame. Tempo events then have no effect.
    std::optional<double> fixedBpm;
    int trackCount = 0;
    std::vector<Message> messages; ///< By tick, then by track, then as they stand in the track.
};

/// Keeps what comes before any damage in a track, and adds a warning. Throws `Error` for anything worse.
[[nodiscard]] File parse(std::string_view bytes, const std::string& fileName, Diagnostics& warnings);
[[nodiscard]] std::string serialise(const File& file);

/// `value` as `size` bytes, the most significant first.
[[nodiscard]] std::string bigEndian(std::uint32_t value, int size);
[[nodiscard]] std::uint32_t fromBigEndian(std::string_view bytes);

} // namespace cw::smf
