#pragma once

#include "ui/session/tools.h"
#include "ui/timeline/geometry.h"

namespace cw {

/// The mouse, in chart coordinates.
struct Pointer {
    QPoint point;
    double counts = 0;
    Position snapped;
    std::optional<Column> column;
    Lane nearestLane;
    Qt::KeyboardModifiers modifiers;
    std::optional<Note> note;   ///< Under the mouse.
    std::optional<Event> event; ///< Under the mouse.

    [[nodiscard]] std::optional<Lane> lane() const { return column ? column->lane() : std::nullopt; }
    [[nodiscard]] bool isIn(Column::Kind kind) const { return column && column->kind == kind; }
    [[nodiscard]] bool hasControl() const { return modifiers.testFlag(Qt::ControlModifier); }
    [[nodiscard]] bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    /// The note or event under the mouse.
    [[nodiscard]] Selection items() const;
};

[[nodiscard]] Pointer pointerAt(QPoint point, Qt::KeyboardModifiers modifiers, const Geometry& geometry,
                                const Session& session, const Tools& tools);

} // namespace cw
