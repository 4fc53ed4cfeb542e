#pragma once

#include "ui/timeline/appearance.h"
#include "ui/timeline/gesture.h"
#include "ui/timeline/navigator.h"
#include "ui/timeline/timeline_painter.h"

#include <QWidget>

class QSinglePointEvent;

namespace cw {

/// The piano roll of the session in front. It hands the mouse to gestures, and painting to the painters.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Workbench& workbench, Navigator& navigator, QWidget* parent = nullptr);

    /// There must be a session.
    [[nodiscard]] Geometry chartGeometry() const;
    [[nodiscard]] const FrameProfile& lastFrame() const { return m_painter.lastFrame(); }
    void scrollColumnsTo(int firstColumn);

signals:
    /// Where the mouse is, and what it would do there.
    void pointerDescribed(const QString& place, const QString& hint);
    void columnsChanged(int firstColumn, int lastFirstColumn, int shown);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followProject();
    void refresh();
    void noteMouse(const QSinglePointEvent& event);
    [[nodiscard]] Pointer pointer(const Geometry& geometry) const;
    /// Brings the gesture, or the ghost under the mouse, up to date.
    void trackMouse();
    void repaintChanges();
    void cancelGesture();
    std::shared_ptr<Gesture> takeGesture();
    void scrollAtEdge();

    Workbench& m_workbench;
    Navigator& m_navigator;
    TimelinePainter m_painter;
    std::optional<Appearance> m_appearance; ///< What is on screen once the repaints asked for are done.
    Timing m_scannedTiming;
    EventKinds m_usedEvents;

    std::optional<QPoint> m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    std::shared_ptr<Gesture> m_gesture;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    Preview m_preview;
    QTimer m_edgeTimer;
    int m_sidewaysWheel = 0;
};

} // namespace cw
