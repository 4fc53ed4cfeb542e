#pragma once

#include "core/check/statistics.h"

#include <QWidget>

namespace cw {

/// Notes per second, with time running to the right.
class RatePlot : public QWidget {
    Q_OBJECT

public:
    RatePlot();

    void setStatistics(const Statistics& statistics);

signals:
    void timeClicked(double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect plotArea() const;

    std::vector<double> m_rates;
    double m_seconds = 0;
    double m_mean = 0;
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
