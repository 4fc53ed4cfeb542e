#pragma once

#include "core/gameplay/judge.h"

#include <QWidget>

namespace cw {

/// The judgements of a play-test, and a histogram of how early or late its hits were.
class ScoreView : public QWidget {
    Q_OBJECT

public:
    ScoreView();

    void setScore(const Scorecard& score);
    /// Draws the latest judgement and the combo over a field.
    static void paintVerdict(QPainter& painter, const QRect& field, const Scorecard& score);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QString nameOf(Judgement judgement);
    void paintHistogram(QPainter& painter, const QRect& plot) const;

    Scorecard m_score;
};

} // namespace cw
