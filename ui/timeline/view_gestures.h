#pragma once

#include "ui/timeline/gesture.h"
#include "ui/timeline/navigator.h"

namespace cw {

/// Drags the view itself.
class PanGesture : public Gesture {
public:
    PanGesture(Session& session, const Tools& tools, const Pointer& start, Navigator& navigator);

    void move(const Pointer& pointer, const Geometry& geometry) override;

private:
    Navigator& m_navigator;
    const int m_firstColumn;
    int m_lastY;
};

/// Hands the mouse to a feature's strip.
class StripGesture : public Gesture {
public:
    StripGesture(Session& session, const Tools& tools, const Pointer& start, TimelineStrip& strip,
                 Qt::MouseButton button);

    void move(const Pointer& pointer, const Geometry& geometry) override;
    void finish() override;
    void cancel() override { m_strip.cancel(); }

private:
    TimelineStrip& m_strip;
    StripPointer m_last;
};

} // namespace cw
