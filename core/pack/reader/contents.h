#pragma once

#include "core/model/event.h"
#include "core/model/layout.h"
#include "core/model/sound.h"

#include <string>
#include <tuple>
#include <vector>

// What a pack holds. Each record's `stored` lists its members as they stand in the file, which
// docs/pack-format.md specifies. The reader checks every index, so a game need not.

namespace cw::pack {

using Index = std::int32_t;
inline constexpr Index none = -1;

/// A header field, such as "title", "level" or "cover".
struct Field {
    std::string key;
    std::string value;
    Index asset = none; ///< The file that the value names, if it is inside.

    static auto stored(auto& self) { return std::tie(self.key, self.value, self.asset); }
    bool operator==(const Field&) const = default;
};

struct Asset {
    std::string
        name; ///< Its extension tells the kind of file. It comes from the chart: don't use it as a path.
    std::uint64_t size = 0;

    static auto stored(auto& self) { return std::tie(self.name, self.size); }
    bool operator==(const Asset&) const = default;
};

enum class SoundKind : std::uint8_t { File, Slice, Midi };

struct Sound {
    SoundKind kind = SoundKind::File;
    std::string name;   ///< As the chart wrote it; empty for a MIDI voice.
    Index asset = none; ///< Played whole: a slice is already cut, and a voice rendered.
    double beginSeconds = 0;
    double endSeconds = SoundSlice::toTheEnd;
    MidiVoice midi{0, 0, 0, 0, 0};

    static auto stored(auto& self)
    {
        return std::tie(self.kind, self.name, self.asset, self.beginSeconds, self.endSeconds,
                        self.midi.channel, self.midi.instrument, self.midi.pitch, self.midi.velocity,
                        self.midi.durationSeconds);
    }
    bool operator==(const Sound&) const = default;
};

struct Lane {
    std::string name;
    LaneRole role = LaneRole::WhiteKey;
    std::int8_t key = 0;

    static auto stored(auto& self) { return std::tie(self.name, self.role, self.key); }
    bool operator==(const Lane&) const = default;
};

struct Image {
    std::string name;
    Index asset = none;

    static auto stored(auto& self) { return std::tie(self.name, self.asset); }
    bool operator==(const Image&) const = default;
};

/// What a song-select screen needs of a chart.
struct ChartInfo {
    std::string name;
    std::string layout;
    std::vector<Field> fields; ///< Its own, and those of the song that it does not override.
    double bpm = 0;
    double lengthSeconds = 0;
    double musicOffset = 0; ///< How many seconds into the music measure 0 starts.
    std::uint32_t playableNotes = 0;
    std::vector<Lane> lanes; ///< Left to right.
    std::vector<Image> images;

    static auto stored(auto& self)
    {
        return std::tie(self.name, self.layout, self.fields, self.bpm, self.lengthSeconds, self.musicOffset,
                        self.playableNotes, self.lanes, self.images);
    }
    bool operator==(const ChartInfo&) const = default;
};

struct Catalogue {
    std::vector<Field> fields;
    double lengthSeconds = 0; ///< That of the longest chart.
    std::vector<Asset> assets;
    std::vector<Sound> sounds;
    std::vector<ChartInfo> charts;

    static auto stored(auto& self)
    {
        return std::tie(self.fields, self.lengthSeconds, self.assets, self.sounds, self.charts);
    }
    bool operator==(const Catalogue&) const = default;
};

/// A place in the song: counts of 9600 to a 4/4 measure with an exact fraction of one more, and its time.
struct Moment {
    std::int64_t count = 0;
    std::uint32_t numerator = 0;
    std::uint32_t denominator = 1;
    double seconds = 0; ///< From the start of measure 0.

    static auto stored(auto& self)
    {
        return std::tie(self.count, self.numerator, self.denominator, self.seconds);
    }
    bool operator==(const Moment&) const = default;
};

enum class NoteKind : std::uint8_t { Tap, Long, Mine, Invisible, Background };

struct Note {
    Moment at;
    double endSeconds = 0; ///< The same as `at.seconds`, except on a long note.
    double holdCounts = 0;
    NoteKind kind = NoteKind::Tap;
    std::int8_t key = none;  ///< The game's key index; `none` in the background.
    std::int8_t lane = none; ///< An index into the chart's lanes; `none` in the background.
    Index sound = none;
    Index tailSound = none;
    std::uint8_t volume = fullVolume;
    HoldStyle holdStyle = HoldStyle::ChartDefault;
    std::uint16_t damage = 0; ///< A mine's, in hundredths of a percent of the gauge.

    [[nodiscard]] double holdSeconds() const { return endSeconds - at.seconds; }

    static auto stored(auto& self)
    {
        return std::tie(self.at, self.endSeconds, self.holdCounts, self.kind, self.key, self.lane, self.sound,
                        self.tailSound, self.volume, self.holdStyle, self.damage);
    }
    bool operator==(const Note&) const = default;
};

struct Event {
    Moment at;
    EventKind kind = EventKind::Tempo;
    double value = 0;   ///< BPM, a stop's seconds, or a factor.
    Index image = none; ///< An index into the chart's images; `none` clears the layer.

    static auto stored(auto& self) { return std::tie(self.at, self.kind, self.value, self.image); }
    bool operator==(const Event&) const = default;
};

/// Each list is in time order.
struct Chart {
    std::vector<Note> notes;
    std::vector<Moment> barLines;
    std::vector<Event> events; ///< The first is the tempo at the start.

    static auto stored(auto& self) { return std::tie(self.notes, self.barLines, self.events); }
    bool operator==(const Chart&) const = default;
};

} // namespace cw::pack
