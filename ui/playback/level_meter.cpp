#include "ui/playback/level_meter.h"

#include "ui/playback/player.h"
#include "ui/theme/colours.h"

#include <QPainter>

namespace cw {

namespace {

constexpr double lowestDecibels = -48;
constexpr double highestDecibels = 12;

int meterLength(float level, int whole)
{
    const double decibels = std::clamp(20 * std::log10(level + 1e-9), lowestDecibels, highestDecibels);
    return qRound((decibels - lowestDecibels) / (highestDecibels - lowestDecibels) * whole);
}

} // namespace

LevelMeter::LevelMeter(Player& player) : m_player(player)
{
    setFixedSize(96, 15);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Level"));
    setToolTip(tr("The level of the mix. Past the mark, the limiter turns it down."));
    m_timer.setInterval(33);
    m_timer.callOnTimeout(this, &LevelMeter::follow);
    connect(&player, &Player::restingChanged, this, [this](bool resting) {
        resting ? m_timer.stop() : m_timer.start();
        m_levels = {};
        update();
    });
}

void LevelMeter::follow()
{
    constexpr float fall = 0.8F;
    const std::array<float, 2> peaks = m_player.takePeaks();
    for (std::size_t side = 0; side < peaks.size(); ++side) {
        const float before = std::exchange(m_levels[side], std::max(peaks[side], m_levels[side] * fall));
        if (meterLength(before, width()) != meterLength(m_levels[side], width()))
            update();
    }
}

void LevelMeter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(colours().field));
    const QRect inside = rect().adjusted(2, 2, -2, -2);
    const int mark = meterLength(1, inside.width());
    const int thickness = inside.height() / 2;
    for (int side = 0; side < 2; ++side) {
        const int length = meterLength(m_levels[side], inside.width());
        const int top = inside.top() + side * (thickness + 1);
        painter.fillRect(inside.left(), top, inside.width(), thickness, QColor(colours().snapLine));
        painter.fillRect(inside.left(), top, length, thickness, QColor(colours().warning));
        painter.fillRect(inside.left(), top, std::min(length, mark), thickness, QColor(colours().playhead));
    }
    painter.fillRect(inside.left() + mark, 0, 1, height(), QColor(colours().dimText));
}

} // namespace cw
