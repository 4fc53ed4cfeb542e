#include "core/model/layout.h"

#include "core/model/input_limits.h"

#include <algorithm>

namespace cw {

namespace {

using Words = std::vector<std::string>;

/// Alternates from both edges inwards, so that the two hands mirror each other.
LaneRole mirroredRole(int index, int count)
{
    if (count % 2 == 1 && index == count / 2)
        return LaneRole::CentreKey;
    return std::min(index, count - 1 - index) % 2 == 0 ? LaneRole::WhiteKey : LaneRole::BlueKey;
}

/// Appends lanes numbered from `first`. `channels` and `keys` may be shorter than the row.
template <typename RoleOf>
void addKeys(Layout& layout, int first, int count, int firstBmsonLane, const Words& channels,
             const Words& keys, RoleOf roleOf)
{
    for (int index = 0; index < count; ++index) {
        LaneInfo lane{.name = std::to_string(first + index),
                      .role = roleOf(index, count),
                      .bmsonLane = firstBmsonLane + index,
                      .gameKey = layout.laneCount(),
                      .player = first > 1 ? 1 : 0};
        if (index < std::ssize(channels))
            lane.bmsChannel = channels[index];
        if (index < std::ssize(keys))
            lane.keys = {keys[index]};
        layout.lanes.push_back(std::move(lane));
    }
}

Layout beatLayout(int keysPerSide, bool isDouble)
{
    const std::string id = "beat-" + std::to_string(keysPerSide * (isDouble ? 2 : 1)) + 'k';
    Layout layout{.id = id, .bmsonMode = id};
    const auto role = [](int index, int) { return index % 2 == 0 ? LaneRole::WhiteKey : LaneRole::BlueKey; };
    layout.lanes.push_back({"S", LaneRole::Scratch, "16", 8, 0, {"Left Shift"}});
    addKeys(layout, 1, keysPerSide, 1, {"11", "12", "13", "14", "15", "18", "19"},
            {"Z", "S", "X", "D", "C", "F", "V"}, role);
    if (isDouble) {
        addKeys(layout, keysPerSide + 1, keysPerSide, 9, {"21", "22", "23", "24", "25", "28", "29"},
                {"M", "K", "Comma", "L", "Period", "Semicolon", "Slash"}, role);
        layout.lanes.push_back({"S2", LaneRole::Scratch, "26", 16, layout.laneCount(), {"Right Shift"}, 1});
    }
    return layout;
}

Layout popnLayout(int count, const Words& channels, const Words& keys)
{
    const std::string id = "popn-" + std::to_string(count) + 'k';
    Layout layout{.id = id, .bmsonMode = id};
    addKeys(layout, 1, count, 1, channels, keys, mirroredRole);
    return layout;
}

Layout keyboardLayout(bool isDouble)
{
    constexpr int keysPerSide = 24;
    const std::string id = isDouble ? "keyboard-24k-double" : "keyboard-24k";
    Layout layout{.id = id, .bmsonMode = id};
    const auto role = [](int index, int) {
        return std::string_view("wbwbwwbwbwbw")[index % 12] == 'w' ? LaneRole::WhiteKey : LaneRole::BlueKey;
    };
    for (int side = 0; side < (isDouble ? 2 : 1); ++side) {
        const int firstBmsonLane = side * (keysPerSide + 2) + 1;
        addKeys(layout, side * keysPerSide + 1, keysPerSide, firstBmsonLane, {}, {}, role);
        for (int wheel = 0; wheel < 2; ++wheel)
            layout.lanes.push_back({'W' + std::to_string(side * 2 + wheel + 1),
                                    LaneRole::Scratch,
                                    "",
                                    firstBmsonLane + keysPerSide + wheel,
                                    layout.laneCount(),
                                    {},
                                    side});
    }
    return layout;
}

Layout rowOfKeys(int count, const Words& channels, const Words& keys)
{
    Layout layout{.id = std::to_string(count) + 'k',
                  .bmsonMode = "generic-" + std::to_string(count) + "keys"};
    addKeys(layout, 1, count, 1, channels, keys, mirroredRole);
    return layout;
}

/// A row of the game's ten keys between its two side tracks.
Layout gameLayout(const std::vector<int>& gameKeys, const Words& channels, const std::string& marker)
{
    static const Words keyNames{"Left Shift", "A", "S",         "D",     "C",
                                "Comma",      "L", "Semicolon", "Quote", "Right Shift"};
    Layout layout = rowOfKeys(static_cast<int>(gameKeys.size()), channels, {});
    layout.bmsMarker = marker;
    for (std::size_t index = 0; index < gameKeys.size(); ++index) {
        layout.lanes[index].gameKey = gameKeys[index];
        layout.lanes[index].keys = {keyNames[gameKeys[index]]};
    }
    layout.lanes.insert(layout.lanes.begin(), {"SL", LaneRole::SideTrack, "", 0, 0, {keyNames[0]}});
    layout.lanes.push_back({"SR", LaneRole::SideTrack, "", 0, 9, {keyNames[9]}});
    return layout;
}

Layout fiveKeyLayout()
{
    Layout layout = gameLayout({1, 2, 3, 7, 8}, {"11", "12", "13", "14", "15"}, "");
    layout.lanes[3].keys.emplace_back("L"); // Either hand hits the middle lane.
    return layout;
}

Layout eightKeyLayout()
{
    Layout layout =
        gameLayout({4, 1, 2, 3, 6, 7, 8, 5}, {"16", "11", "12", "13", "14", "15", "18", "19"}, "#8K");
    for (int index = 0; index < 6; ++index) {
        layout.lanes[index + 2].name = std::to_string(index + 1);
        layout.lanes[index + 2].role = mirroredRole(index, 6);
    }
    layout.lanes[1].name = "TL";
    layout.lanes[8].name = "TR";
    layout.lanes[1].role = layout.lanes[8].role = LaneRole::Trigger;
    return layout;
}

Layout plainLayout(int count)
{
    const Words left{"A", "S", "D", "F"};
    const Words right{"J", "K", "L", "Semicolon"};
    Words keys;
    if (count <= 9) {
        keys.assign(left.end() - count / 2, left.end());
        if (count % 2 == 1)
            keys.emplace_back("Space");
        keys.insert(keys.end(), right.begin(), right.begin() + count / 2);
    }
    return rowOfKeys(
        count, {"11", "12", "13", "14", "15", "18", "19", "21", "22", "23", "24", "25", "28", "29"}, keys);
}

} // namespace

std::optional<int> Layout::laneNamed(std::string_view name) const
{
    const auto found = std::ranges::find(lanes, name, &LaneInfo::name);
    return found == lanes.end() ? std::nullopt : std::optional(static_cast<int>(found - lanes.begin()));
}

std::vector<int> Layout::mainLanes() const
{
    std::vector<int> indices;
    for (int index = 0; index < laneCount(); ++index) {
        if (lanes[index].role <= LaneRole::CentreKey)
            indices.push_back(index);
    }
    return indices;
}

const std::vector<Shared<Layout>>& builtInLayouts()
{
    static const std::vector<Shared<Layout>> layouts{
        gameLayout({1, 2, 7, 8}, {"11", "12", "14", "15"}, "#4K"),
        fiveKeyLayout(),
        gameLayout({1, 2, 3, 6, 7, 8}, {"11", "12", "13", "15", "18", "19"}, "#6K"),
        eightKeyLayout(),
        beatLayout(5, false),
        beatLayout(7, false),
        beatLayout(5, true),
        beatLayout(7, true),
        popnLayout(5, {"13", "14", "15", "22", "23"}, {"V", "G", "B", "H", "N"}),
        popnLayout(9, {"11", "12", "13", "14", "15", "22", "23", "24", "25"},
                   {"C", "F", "V", "G", "B", "H", "N", "J", "M"}),
        keyboardLayout(false),
        keyboardLayout(true),
    };
    return layouts;
}

std::optional<Shared<Layout>> findLayout(std::string_view id)
{
    for (const Shared<Layout>& layout : builtInLayouts()) {
        if (layout->id == id)
            return layout;
    }
    for (int count = 1; count <= limits::lanes; ++count) {
        if (id == std::to_string(count) + 'k')
            return plainLayout(count);
    }
    return std::nullopt;
}

Shared<Layout> defaultLayout()
{
    static const Shared<Layout> layout = *findLayout("beat-7k");
    return layout;
}

} // namespace cw
