#pragma once

#include "ui/timeline/gesture.h"

namespace cw {

/// Selects what a box touches. A click on nothing clears the selection and sets the cursor.
class BoxGesture : public Gesture {
public:
    BoxGesture(Session& session, const Tools& tools, const Pointer& start);

    void move(const Pointer& pointer, const Geometry& geometry) override;
    void finish() override;
    [[nodiscard]] Preview preview(const Geometry& geometry) const override;

private:
    const Selection m_before;
    std::optional<Pointer> m_corner;
};

/// Sets the cursor, or drags out a time range and selects all that starts in it.
class TimeRangeGesture : public Gesture {
public:
    TimeRangeGesture(Session& session, const Tools& tools, const Pointer& start);

    void move(const Pointer& pointer, const Geometry& geometry) override;
    void finish() override;

private:
    const Position m_anchor;
};

} // namespace cw
