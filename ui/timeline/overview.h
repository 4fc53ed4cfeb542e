#pragma once

#include "ui/session/jobs.h"
#include "ui/timeline/navigator.h"

#include <QImage>
#include <QWidget>

namespace cw {

/// The whole chart's density in one narrow column, which serves as the timeline's scroll bar.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(Workbench& workbench, Navigator& navigator, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// What moves over the picture.
    struct Marks {
        QRect view;
        QRect playhead;
    };

    [[nodiscard]] Marks marks() const;
    void repaintMarks();
    [[nodiscard]] BackgroundWork::Job prepareDrawing();
    [[nodiscard]] TimeAxis axis() const;

    Workbench& m_workbench;
    Navigator& m_navigator;
    QImage m_picture;
    double m_pictureCounts = countsPerMeasure;
    Marks m_paintedMarks;
    BackgroundWork m_drawing;
};

} // namespace cw
