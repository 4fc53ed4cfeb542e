#pragma once

#include "ui/theme/colours.h"

#include <QWidget>

namespace cw {

/// Notes per second or strain, with time running to the right.
class RatePlot : public QWidget {
    Q_OBJECT

public:
    /// `topPattern` words the highest value, as "%1 notes/s" does.
    RatePlot(QString topPattern, Ink bars, Ink line);

    /// One value for each interval, and the height of a line across them.
    void setValues(std::vector<double> values, double intervalSeconds, double line);

signals:
    void timeClicked(double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect plotArea() const;

    QString m_topPattern;
    Ink m_barInk;
    Ink m_lineInk;
    std::vector<double> m_rates;
    double m_seconds = 0;
    double m_line = 0;
};

/// How many notes each lane has.
class LanePlot : public QWidget {
public:
    LanePlot();

    void setCounts(Shared<Layout> layout, std::vector<std::size_t> counts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shared<Layout> m_layout;
    std::vector<std::size_t> m_counts;
};

} // namespace cw
