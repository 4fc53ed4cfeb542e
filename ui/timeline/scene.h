#pragma once

#include "ui/session/tools.h"
#include "ui/theme/canvas.h"
#include "ui/timeline/geometry.h"
#include "ui/timeline/sprites.h"

namespace cw {

/// What the painters of one frame share.
struct Scene {
    Canvas& canvas;
    const Geometry& geometry;
    const Session& session;
    const Tools& tools;
    Sprites& sprites;
    QRect area;  ///< What needs painting.
    Range range; ///< The positions that can touch the area.

    /// What may be painted: a fractional scale rounds the area's edges, perhaps outward.
    [[nodiscard]] QRect clip() const { return area.adjusted(-1, -1, 1, 1); }
    [[nodiscard]] const Chart& chart() const { return session.chart(); }
    [[nodiscard]] int y(Position position) const { return geometry.axis().y(position); }
};

/// What a gesture would do if it ended now.
struct Preview {
    std::vector<Note> notes;
    std::vector<Event> events;
    std::optional<Note> taken; ///< The background note whose sound a ghost would take.
    std::vector<Note> erased;
    QRect box;

    bool operator==(const Preview&) const = default;
};

} // namespace cw
