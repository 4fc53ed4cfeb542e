#pragma once

#include "core/model/position.h"

#include <QObject>
#include <QRect>

#include <algorithm>
#include <cmath>

class QPainter;

namespace cw {

class Session;

/// Maps counts to pixel rows. Time runs upward.
struct TimeAxis {
    double bottom = 0; ///< Counts at `bottomY`.
    double pixelsPerCount = 1;
    int bottomY = 0;

    [[nodiscard]] int y(double counts) const
    {
        // Rounding each term alone keeps the distance between two rows constant while the view scrolls.
        const double rise =
            std::floor(counts * pixelsPerCount + 0.5) - std::floor(bottom * pixelsPerCount + 0.5);
        return bottomY - static_cast<int>(std::clamp(rise, -1e6, 1e6));
    }
    [[nodiscard]] int y(Position position) const { return y(position.toDouble()); }
    [[nodiscard]] double counts(double y) const { return bottom + (bottomY - y) / pixelsPerCount; }
};

/// The mouse over a strip.
struct StripPointer {
    double counts = 0;
    Position snapped;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// A column that a feature draws beside the lanes, such as a waveform.
class TimelineStrip : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] virtual QString title() const = 0;
    /// Zero hides the strip. Asked on every frame.
    [[nodiscard]] virtual int width(const Session& session) const = 0;
    /// Draws over the background and the grid, inside `rect`, which may be just some of the strip's rows.
    virtual void paint(QPainter& painter, const QRect& rect, const TimeAxis& axis,
                       const Session& session) = 0;
    /// Where what it shows ends.
    [[nodiscard]] virtual Position reach(const Session& /*session*/) const { return {}; }
    /// What the mouse does here, for the status bar.
    [[nodiscard]] virtual QString hint() const { return {}; }

    virtual void press(Session& /*session*/, const StripPointer& /*pointer*/) {}
    virtual void drag(Session& /*session*/, const StripPointer& /*pointer*/) {}
    virtual void release(Session& /*session*/, const StripPointer& /*pointer*/) {}
    /// In place of `release`, when the drag is given up.
    virtual void cancel() {}

signals:
    /// It needs painting again, perhaps at another width.
    void changed();
};

} // namespace cw
