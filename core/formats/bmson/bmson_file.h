#pragma once

#include "core/formats/format.h"

#include <array>
#include <map>
#include <optional>
#include <set>

/// A bmson file as data, in its own units: what lies between its JSON and a chart.
namespace cw::bmson {

inline constexpr std::int64_t defaultResolution = 240;

/// An index into `File::extras`; 0 where an object has no unknown fields.
using ExtraId = std::uint32_t;

/// A note, an event or a bar line.
struct Item {
    std::int64_t y = 0;
    double value = 0; ///< The field that its list names as `valueKey`.
    ExtraId extra = 0;
    SoundId sound = noSound; ///< Not in the file: the reader works it out.
    std::int16_t x = 0;
    std::uint8_t holdStyle = 0;
    bool continues = false;
    bool isRelease = false; ///< beatoraja's `up`: the sound of the hold that ends here.
};

using Items = std::vector<Item>;

/// A channel with its notes, or an image with its id.
struct Resource {
    std::string name;
    Items notes;
    ImageId id = 0;
    ExtraId extra = 0;
};

struct EventList {
    std::string_view key;
    std::string_view valueKey;
    EventKind kind;

    [[nodiscard]] constexpr bool isInBga() const { return kind >= EventKind::BaseImage; }
};

inline constexpr auto eventLists = std::to_array<EventList>({
    {"bpm_events", "bpm", EventKind::Tempo},
    {"stop_events", "duration", EventKind::Stop},
    {"scroll_events", "rate", EventKind::Scroll},
    {"bga_events", "id", EventKind::BaseImage},
    {"layer_events", "id", EventKind::LayerImage},
    {"poor_events", "id", EventKind::MissImage},
});
inline constexpr std::size_t tempoList = 0;
inline constexpr std::size_t stopList = 1;

struct ChannelList {
    std::string_view key;
    std::string_view valueKey;
    NoteKind kind;
};

/// In the order of `NoteKind`.
inline constexpr auto channelLists = std::to_array<ChannelList>({
    {"sound_channels", "l", NoteKind::Normal},
    {"key_channels", "", NoteKind::Invisible},
    {"mine_channels", "damage", NoteKind::Mine},
});

struct TextField {
    std::string_view key;
    Field field;
};

inline constexpr auto textFields = std::to_array<TextField>({
    {"title", Field::Title},
    {"subtitle", Field::Subtitle},
    {"artist", Field::Artist},
    {"genre", Field::Genre},
    {"chart_name", Field::ChartName},
    {"back_image", Field::BackgroundImage},
    {"eyecatch_image", Field::Cover},
    {"banner_image", Field::Banner},
    {"preview_music", Field::Preview},
});

struct Info {
    Header texts; ///< Those of `textFields` that are not empty.
    std::vector<std::string> subartists;
    std::string level;
    std::string modeHint;
    std::optional<double> initialBpm;
    double judgeRank = 100;
    double total = 100;
    int holdStyle = 0;
    std::int64_t resolution = defaultResolution; ///< Pulses to a beat.
    ExtraId extra = 0;
};

struct File {
    Info info;
    std::optional<Items> lines; ///< Without the list players draw 4/4; with an empty one, no lines.
    std::array<Items, eventLists.size()> events;
    std::array<std::vector<Resource>, channelLists.size()> channels;
    std::vector<Resource> images;
    ExtraId extra = 0;
    ExtraId bgaExtra = 0;
    /// The unknown fields of one object each, as JSON to go before its closing brace: `,"k":0`.
    std::vector<std::string> extras{""};
    std::set<std::string> unknownKeys;

    [[nodiscard]] std::vector<Resource>& channelsOf(NoteKind kind)
    {
        return channels.at(static_cast<std::size_t>(kind));
    }
};

/// Throws `Error`, with the line.
[[nodiscard]] File parse(std::string_view bytes, const ReadOptions& options);
[[nodiscard]] std::string serialise(const File& file);
/// `text` as a JSON string.
[[nodiscard]] std::string jsonString(std::string_view text);

} // namespace cw::bmson
