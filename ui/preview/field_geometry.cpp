#include "ui/preview/field_geometry.h"

namespace cw {

namespace {

constexpr int widestLane = 56;
constexpr int fieldMargin = 10;
constexpr int keyHeight = 26;
constexpr int wideKeyHeight = 16;
constexpr int keyGap = 4;

double widthUnits(LaneRole role)
{
    return FieldGeometry::layerOf(role) < FieldGeometry::laneLayer ? 0 : role == LaneRole::Scratch ? 1.6 : 1;
}

} // namespace

int FieldGeometry::layerOf(LaneRole role)
{
    return role == LaneRole::SideTrack ? 0 : role == LaneRole::Trigger ? 1 : laneLayer;
}

FieldGeometry::FieldGeometry(const Layout& layout, QSize size)
{
    double units = 0;
    std::set<int> wideLayers;
    for (const LaneInfo& lane : layout.lanes) {
        units += widthUnits(lane.role);
        if (layerOf(lane.role) < laneLayer)
            wideLayers.insert(layerOf(lane.role));
    }
    units = std::max(units, 1.0);
    const int width = std::clamp(size.width() - 2 * fieldMargin, 1, static_cast<int>(units * widestLane));
    const int deck = keyHeight + 3 * keyGap + static_cast<int>(wideLayers.size()) * (wideKeyHeight + keyGap);
    m_field = {(size.width() - width) / 2, 0, width, std::max(1, size.height() - deck)};

    double passed = 0;
    const auto edge = [&] { return m_field.left() + static_cast<int>(std::lround(passed / units * width)); };
    for (int index = 0; index < layout.laneCount(); ++index) {
        const LaneRole role = layout.lanes[index].role;
        QRect lane(edge(), 0, 0, lineY());
        QRect key(0, lineY() + 2 * keyGap, 0, keyHeight);
        passed += widthUnits(role);
        lane.setRight(edge() - 1);
        if (layerOf(role) < laneLayer) {
            lane.setRect(m_field.left() + (2 * index < layout.laneCount() ? 0 : width / 2), 0, width / 2,
                         lineY());
            const auto row =
                static_cast<int>(std::distance(wideLayers.upper_bound(layerOf(role)), wideLayers.end()));
            key.setRect(0, key.bottom() + 1 + keyGap + row * (wideKeyHeight + keyGap), 0, wideKeyHeight);
        }
        m_lanes.push_back(lane);
        m_keys.emplace_back(lane.left() + 1, key.top(), lane.width() - 2, key.height());
    }
}

} // namespace cw
