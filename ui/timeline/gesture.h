#pragma once

#include "ui/timeline/pointer.h"
#include "ui/timeline/scene.h"

#include <QCoreApplication>

#include <memory>

namespace cw {

/// One use of the mouse, from press to release. It works in chart coordinates, so the view may scroll under
/// it, and it edits only when it finishes, as one undo step.
class Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    Gesture(Session& session, const Tools& tools, const Pointer& start)
        : m_session(session), m_tools(tools), m_start(start)
    {
    }
    Q_DISABLE_COPY_MOVE(Gesture)
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer, const Geometry& geometry) = 0;
    virtual void finish() {}
    /// In place of `finish`, when the gesture is given up.
    virtual void cancel() {}
    [[nodiscard]] virtual Preview preview(const Geometry& /*geometry*/) const { return {}; }

protected:
    /// Whether the mouse has gone further up or down than a hand slips during a click.
    [[nodiscard]] bool hasLeftRow(const Pointer& pointer, const Geometry& geometry) const;
    /// How far `anchor` must go to follow the mouse and land on the grid.
    [[nodiscard]] Position dragDistance(Position anchor, const Pointer& pointer,
                                        const Geometry& geometry) const;
    [[nodiscard]] const Chart& chart() const { return m_session.chart(); }

    Session& m_session;
    const Tools& m_tools;
    const Pointer m_start;
};

/// What pressing `button` here begins; null if it is over at once, or does nothing.
[[nodiscard]] std::unique_ptr<Gesture> beginGesture(Session& session, const Tools& tools,
                                                    const Pointer& pointer, Qt::MouseButton button);
/// What the mouse would do here, for the status bar.
[[nodiscard]] QString gestureHint(const Session& session, const Tools& tools, const Pointer& pointer);

} // namespace cw
