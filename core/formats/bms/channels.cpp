#include "core/formats/bms/channels.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <bitset>

namespace cw::bms {

namespace {

using ChannelSet = std::bitset<channelCount>;

/// For each role of a key lane, its channel 0 on the first side. The second side follows 36 later.
constexpr std::array firstChannels{channelNamed("10"), channelNamed("50"), channelNamed("30"),
                                   channelNamed("D0")};

struct Convention {
    std::string_view marker; ///< Empty for PMS.
    std::string_view layout;
    std::string_view channels; ///< Empty for the layout's own. "00" stands for a lane without one.
};

/// The first that has a lane for every channel in use applies.
constexpr auto conventions = std::to_array<Convention>({
    {"#4K", "4k"},
    {"#6K", "6k"},
    {"#6K", "6k", "00 11 12 13 14 15 18 00"},
    {"#8K", "8k"},
    {"#8K", "8k", "00 11 12 13 14 15 18 19 21 00"},
    {"", "popn-9k"},
    {"", "popn-9k", "11 12 13 14 15 18 19 16 17"},
});

/// The visible-note channels of the lanes that hold anything.
ChannelSet lanesInUse(const Source& source)
{
    ChannelSet used;
    for (const Line& line : source.lines()) {
        if (!line.isData() || line.channel < firstChannels[0])
            continue;
        const Role role = roleOf(line.channel);
        if (role > Role::Mine)
            continue;
        const int visible = line.channel - firstChannels[static_cast<int>(role)] + firstChannels[0];
        if (!used[visible])
            forEachPair(line.value, usualBase,
                        [&](auto, int id) { used[visible] = used[visible] || id > 0; });
    }
    return used;
}

bool covers(const LaneMap& map, ChannelSet used)
{
    for (int lane = 0; lane < map.layout()->laneCount(); ++lane)
        used[map.visibleChannel(Lane::key(lane))] = false;
    used[channelNamed("17")] = used[channelNamed("27")] = false; // Players skip the pedal.
    return used.none();
}

LaneMap beatLaneMap(const ChannelSet& used)
{
    const auto usesAny = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [&](std::string_view name) { return used[channelNamed(name)]; });
    };
    const int keys = usesAny({"18", "19", "28", "29"}) ? 7 : 5;
    const int sides = usesAny({"21", "22", "23", "24", "25", "26", "28", "29"}) ? 2 : 1;
    return LaneMap(*findLayout(spell("beat-%1k", keys * sides)));
}

LaneMap conventionalLaneMap(const Source& source, const ChannelSet& used)
{
    const Line* marker = source.header(Command::LayoutMarker);
    const bool isPms = isPmsName(source.origin().fileName);
    if (!marker && !isPms)
        return beatLaneMap(used);
    // In PMS, channel 17 is the ninth key of the second convention.
    const bool needsPedal = isPms && used[channelNamed("17")] && !used[channelNamed("22")];
    for (const Convention& convention : conventions) {
        if (!equalsIgnoringCase(convention.marker, isPms ? "" : marker->name) ||
            (needsPedal && convention.channels.empty()))
            continue;
        if (LaneMap map(*findLayout(convention.layout), convention.channels); covers(map, used))
            return map;
    }
    LaneMap map = beatLaneMap(used);
    source.report().warn("layout-mismatch", isPms ? 0 : marker->number,
                         say("The chart has notes in channels that %1 does not have, so it is shown as %2.",
                             isPms ? "PMS" : marker->name, map.layout()->id));
    return map;
}

} // namespace

std::span<const EventChannel> eventChannels()
{
    static constexpr auto channels = std::to_array<EventChannel>({
        {tempoChannel, EventKind::Tempo, Command::TempoValue},
        {channelNamed("09"), EventKind::Stop, Command::StopValue},
        {channelNamed("SC"), EventKind::Scroll, Command::ScrollValue},
        {channelNamed("SP"), EventKind::Spacing, Command::SpacingValue},
        {channelNamed("04"), EventKind::BaseImage, Command::Image},
        {channelNamed("07"), EventKind::LayerImage, Command::Image},
        {channelNamed("0A"), EventKind::SecondLayerImage, Command::Image},
        {channelNamed("06"), EventKind::MissImage, Command::Image},
    });
    return channels;
}

const EventChannel& channelOf(EventKind kind)
{
    return eventChannels()[static_cast<std::size_t>(kind)];
}

Channel channelOf(Role role, Channel visible)
{
    return static_cast<Channel>(visible - firstChannels[0] + firstChannels[static_cast<int>(role)]);
}

Role roleOf(Channel channel)
{
    if (channel == backgroundChannel)
        return Role::Background;
    if (channel == lengthChannel)
        return Role::Length;
    for (std::size_t role = 0; role < firstChannels.size(); ++role) {
        const int offset = channel - firstChannels[role];
        if (offset > 0 && offset < 2 * usualBase && offset % usualBase >= 1 && offset % usualBase <= 9)
            return static_cast<Role>(role);
    }
    const bool isEvent = std::ranges::count(eventChannels(), channel, &EventChannel::channel) > 0;
    return isEvent || channel == hexTempoChannel ? Role::Event : Role::Unknown;
}

int baseOf(Channel channel, int idBase)
{
    if (channel == hexTempoChannel)
        return hexBase;
    return idBase != usualBase && roleOf(channel) == Role::Mine ? usualBase : idBase;
}

LaneMap::LaneMap(Shared<Layout> layout, std::string_view channels) : m_layout(std::move(layout))
{
    m_uses[backgroundChannel] = {Role::Background};
    m_uses[lengthChannel] = {Role::Length};
    m_uses[hexTempoChannel] = {Role::Event, static_cast<std::uint8_t>(EventKind::Tempo)};
    for (const EventChannel& event : eventChannels())
        m_uses[event.channel] = {Role::Event, static_cast<std::uint8_t>(event.kind)};
    for (std::size_t lane = 0; lane < m_layout->lanes.size(); ++lane) {
        const Channel visible =
            channelNamed(channels.empty() ? m_layout->lanes[lane].bmsChannel : channels.substr(lane * 3, 2));
        const bool isFree = roleOf(visible) == Role::Visible && m_uses[visible].role == Role::Unknown;
        m_channels.push_back(isFree ? visible : Channel{});
        if (!isFree)
            continue;
        for (const Role role : {Role::Visible, Role::Held, Role::Invisible, Role::Mine})
            m_uses[channelOf(role, visible)] = {role, static_cast<std::uint8_t>(lane)};
    }
}

bool isPmsName(std::string_view fileName)
{
    return lowerCase(fileName).ends_with(".pms");
}

LaneMap playersLaneMap(const Source& source)
{
    return conventionalLaneMap(source, lanesInUse(source));
}

LaneMap laneMapOf(const Source& source)
{
    const ChannelSet used = lanesInUse(source);
    const Line* named = source.header(Command::LayoutName);
    if (const auto layout = named ? findLayout(lowerCase(named->value)) : std::nullopt) {
        if (LaneMap map(*layout); covers(map, used))
            return map;
    }
    return conventionalLaneMap(source, used);
}

} // namespace cw::bms
