#pragma once

#include "core/model/layout.h"

#include <QRect>

namespace cw {

/// Where a game's field and its lanes lie in a widget. Side tracks and triggers have no column of their
/// own: each covers half of the field.
class FieldGeometry {
public:
    FieldGeometry() = default;
    FieldGeometry(const Layout& layout, QSize size);

    /// From the top of the widget down to the judgement line.
    [[nodiscard]] QRect field() const { return m_field; }
    [[nodiscard]] QRect lane(int index) const { return m_lanes[index]; }
    /// The lane's key, under the judgement line.
    [[nodiscard]] QRect key(int index) const { return m_keys[index]; }
    [[nodiscard]] int lineY() const { return m_field.height(); }

    /// Lower layers are drawn first: side tracks, then triggers, then the other lanes.
    [[nodiscard]] static int layerOf(LaneRole role);
    static constexpr int laneLayer = 2;

private:
    QRect m_field;
    std::vector<QRect> m_lanes;
    std::vector<QRect> m_keys;
};

} // namespace cw
