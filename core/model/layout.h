#pragma once

#include "core/model/shared.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// How a lane is played and drawn.
enum class LaneRole : std::uint8_t { WhiteKey, BlueKey, CentreKey, Scratch, SideTrack, Trigger };

struct LaneInfo {
    std::string name; ///< Unique in its layout: "1", "S", "SL", "TR".
    LaneRole role = LaneRole::WhiteKey;
    std::string bmsChannel;        ///< Its visible-note channel, such as "11"; empty if BMS has none for it.
    int bmsonLane = 0;             ///< bmson's `x`; 0 if bmson has none for it.
    int gameKey = 0;               ///< The key index in a pack.
    std::vector<std::string> keys; ///< What hits it in a play-test: "A", "Semicolon", "Left Shift".
    int player = 0;                ///< 1 on the second side of double play.

    bool operator==(const LaneInfo&) const = default;
};

struct Layout {
    std::string id;        ///< "6k", "beat-7k".
    std::string bmsMarker; ///< "#6K"; empty where the channels in use tell.
    std::string bmsonMode;
    std::vector<LaneInfo> lanes; ///< Left to right; `Lane::key` indexes them.

    [[nodiscard]] int laneCount() const { return static_cast<int>(lanes.size()); }
    [[nodiscard]] std::optional<int> laneNamed(std::string_view name) const;
    /// The lanes that are not a scratch, side track or trigger, left to right.
    [[nodiscard]] std::vector<int> mainLanes() const;

    bool operator==(const Layout&) const = default;
};

[[nodiscard]] const std::vector<Shared<Layout>>& builtInLayouts();
/// A built-in layout, or "Nk" for any other plain row of N keys.
[[nodiscard]] std::optional<Shared<Layout>> findLayout(std::string_view id);
/// The layout of new charts, beat-7k.
[[nodiscard]] Shared<Layout> defaultLayout();

} // namespace cw
