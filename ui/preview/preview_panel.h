#pragma once

#include "ui/preview/backdrop.h"
#include "ui/preview/live_play.h"

#include <QWidget>

class QDoubleSpinBox;

namespace cw {

class ScoreView;

/// The chart as a player sees it: at the playhead while the song plays, else where playing would start.
class FieldView : public QWidget {
    Q_OBJECT

public:
    FieldView(Workbench& workbench, const LivePlay& play);

    void setSpeed(double speed);
    [[nodiscard]] const FieldGeometry& fieldGeometry() const { return m_painter.geometry(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workbench& m_workbench;
    const LivePlay& m_play;
    double m_speed = 1;
    GamePainter m_painter;
    Backdrop m_backdrop;
};

/// The field, with its speed, the buttons that start a play-test or a recording, and the score.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Workbench& workbench, const LivePlay& play);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    [[nodiscard]] QLayout* makeBar();
    void followPlay();

    Workbench& m_workbench;
    const LivePlay& m_play;
    FieldView* m_field;
    ScoreView* m_score;
    QDoubleSpinBox* m_speed;
    /// A panel is too small to play in, so during a play-test a second field covers the timeline.
    QPointer<FieldView> m_stage;
};

} // namespace cw
