#pragma once

#include "core/formats/bms/source.h"

namespace cw::bms {

/// What a channel's objects are. The first four stand in a key lane.
enum class Role : std::uint8_t { Visible, Held, Invisible, Mine, Background, Event, Length, Unknown };

struct EventChannel {
    Channel channel;
    EventKind kind;
    Command definition; ///< What gives its ids their meaning.
};

/// Indexed by `EventKind`. Channel 03 is the one event channel that is not here.
[[nodiscard]] std::span<const EventChannel> eventChannels();
[[nodiscard]] const EventChannel& channelOf(EventKind kind);
/// The channel that has this role in the lane of a visible-note channel.
[[nodiscard]] Channel channelOf(Role role, Channel visible);

struct ChannelUse {
    Role role = Role::Unknown;
    std::uint8_t index = 0; ///< A lane of the layout, or an `EventKind`.
};

/// The role of a channel in any layout that has it.
[[nodiscard]] Role roleOf(Channel channel);
/// The base in which a channel's objects are written, in a file whose ids are in `idBase`.
[[nodiscard]] int baseOf(Channel channel, int idBase);

/// A layout, with the channels that hold its lanes in one file.
class LaneMap {
public:
    /// With the layout's own channels, unless others are given.
    explicit LaneMap(Shared<Layout> layout, std::string_view channels = {});

    [[nodiscard]] const Shared<Layout>& layout() const { return m_layout; }
    [[nodiscard]] ChannelUse useOf(Channel channel) const { return m_uses[channel]; }
    /// A lane's visible-note channel; 0 if it has none.
    [[nodiscard]] Channel visibleChannel(Lane lane) const
    {
        return lane.index() < std::ssize(m_channels) ? m_channels[lane.index()] : Channel{};
    }

    bool operator==(const LaneMap& other) const { return m_channels == other.m_channels; }

private:
    Shared<Layout> m_layout;
    std::vector<Channel> m_channels;
    std::array<ChannelUse, channelCount> m_uses{};
};

[[nodiscard]] bool isPmsName(std::string_view fileName);
/// What players make of the file: by its marker, its extension and the channels that any branch uses.
[[nodiscard]] LaneMap playersLaneMap(const Source& source);
/// The same, unless a `%LAYOUT` line names a layout that fits.
[[nodiscard]] LaneMap laneMapOf(const Source& source);

} // namespace cw::bms
