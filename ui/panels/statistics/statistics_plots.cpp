#include "ui/panels/statistics/statistics_plots.h"

#include "ui/session/position_text.h"
#include "ui/theme/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace cw {

namespace {

constexpr int ratePlotHeight = 88;
constexpr int laneRowHeight = 16;

QFont smallPlotFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

} // namespace

RatePlot::RatePlot(QString topPattern, Ink bars, Ink line)
    : m_topPattern(std::move(topPattern)), m_barInk(bars), m_lineInk(line)
{
    setFixedHeight(ratePlotHeight);
    setFont(smallPlotFont(font()));
    setCursor(Qt::PointingHandCursor);
}

void RatePlot::setValues(std::vector<double> values, double intervalSeconds, double line)
{
    m_rates = std::move(values);
    m_seconds = intervalSeconds * static_cast<double>(m_rates.size());
    m_line = line;
    update();
}

QRect RatePlot::plotArea() const
{
    return rect().adjusted(0, 0, 0, -fontMetrics().height() - 2);
}

void RatePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect area = plotArea();
    painter.fillRect(area, colours().field);
    if (m_rates.empty())
        return;
    const double top = std::max(1.0, std::ranges::max(m_rates));
    const auto heightOf = [&](double rate) {
        return qRound(std::min(rate / top, 1.0) * (area.height() - fontMetrics().height() - 2));
    };
    for (int x = 0; x < area.width(); ++x) {
        // A column shows the highest of its intervals, so that no burst is lost.
        const auto first = x * std::ssize(m_rates) / area.width();
        const auto last = std::max(first + 1, (x + 1) * std::ssize(m_rates) / area.width());
        const double rate = *std::max_element(m_rates.begin() + first, m_rates.begin() + last);
        const QRgb colour =
            blend(blend(colours().field, colours().*m_barInk, 0.55), colours().*m_barInk, rate / top);
        painter.fillRect(x, area.height() - heightOf(rate), 1, heightOf(rate), colour);
    }
    painter.fillRect(0, area.bottom() - heightOf(m_line), area.width(), 1, colours().*m_lineInk);
    painter.setPen(colours().dimText);
    painter.drawText(area.adjusted(4, 1, 0, 0), Qt::AlignTop, m_topPattern.arg(std::round(top * 10) / 10));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, "0:00");
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, timeText(m_seconds).section('.', 0, 0));
}

void RatePlot::mousePressEvent(QMouseEvent* event)
{
    emit timeClicked(std::clamp(event->position().x() / width(), 0.0, 1.0) * m_seconds);
}

void RatePlot::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

LanePlot::LanePlot()
{
    setFont(smallPlotFont(font()));
}

void LanePlot::setCounts(Shared<Layout> layout, std::vector<std::size_t> counts)
{
    m_layout = std::move(layout);
    m_counts = std::move(counts);
    setFixedHeight(static_cast<int>(m_counts.size()) * laneRowHeight);
    update();
}

void LanePlot::paintEvent(QPaintEvent* /*event*/)
{
    if (m_counts.empty())
        return;
    QPainter painter(this);
    const std::size_t most = std::max<std::size_t>(1, std::ranges::max(m_counts));
    const int left = fontMetrics().horizontalAdvance("WW") + 6;
    const int room = width() - left - fontMetrics().horizontalAdvance(QString::number(most)) - 8;
    for (int index = 0; index < std::ssize(m_counts); ++index) {
        const LaneInfo& lane = m_layout->lanes[index];
        const QRect row(0, index * laneRowHeight, width(), laneRowHeight);
        const auto length = static_cast<int>(m_counts[index] * std::max(room, 0) / most);
        painter.fillRect(left, row.top() + 3, room, laneRowHeight - 6, colours().field);
        painter.fillRect(left, row.top() + 3, length, laneRowHeight - 6, colours().lane(lane.role));
        painter.setPen(colours().dimText);
        painter.drawText(QRect(0, row.top(), left, laneRowHeight), Qt::AlignVCenter,
                         QString::fromStdString(lane.name));
        painter.setPen(colours().text);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, QString::number(m_counts[index]));
    }
}

} // namespace cw
