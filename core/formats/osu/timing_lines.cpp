#include "core/formats/osu/timing_lines.h"

#include "core/formats/osu/osu_units.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw::osu {

namespace {

constexpr Finding lostStop{
    "lost-stops",
    sayLater("osu! has no stops. The notes keep their times, and scroll very slowly instead (%1).")};
constexpr Finding addedBar{"added-bar-lines",
                           sayLater("In osu! a tempo change starts a measure, so bar lines are added (%1).")};
constexpr Finding limitedScroll{
    "limited-scroll",
    sayLater("osu! scrolls at 0.01 to 10 times the speed. Other factors are limited to that (%1).")};

/// osu! counts bar lines from the last tempo line, so one is needed wherever that count would go wrong.
class TimingWriter {
public:
    TimingWriter(const Chart& chart, Tally& losses) : m_chart(chart), m_losses(losses) {}

    std::string lines()
    {
        const Measures& measures = m_chart.timing.measures();
        const int last = measures.at(m_chart.reach());
        for (int measure = 0; measure <= last; ++measure) {
            const Range range = measures.range(measure);
            const double beats = measures.factor(measure) * 4;
            const bool isWhole = std::abs(beats - std::round(beats)) < 1e-9;
            const double metre = std::max(1.0, isWhole ? std::round(beats) : std::ceil(beats));
            const bool needsLine = std::exchange(m_isOutOfStep, !isWhole) || metre != m_metre;
            m_metre = metre;

            std::span<const Event> events = m_chart.timing.eventsIn(range);
            for (Position position = range.begin;; position = events.front().position) {
                const auto later = std::ranges::upper_bound(events, position, {}, &Event::position);
                addLinesAt(position, {events.begin(), later}, position == range.begin, needsLine);
                events = {later, events.end()};
                if (events.empty())
                    break;
            }
        }
        return std::move(m_text);
    }

private:
    void addLinesAt(Position position, std::span<const Event> events, bool isBar, bool barNeedsLine)
    {
        const double bpm = m_chart.timing.tempoMap().bpmAt(position);
        const double scrollBefore = m_scroll;
        double stopBeats = 0;
        for (const Event& event : events) {
            if (event.kind == EventKind::Stop && event.value > 0)
                stopBeats += event.value / stopUnitsPerMeasure * 4;
            if (event.kind != EventKind::Scroll)
                continue;
            m_scroll = std::clamp(event.value, slowestScroll, fastestScroll);
            if (m_scroll != event.value)
                m_losses.add(limitedScroll, position);
        }
        double time = musicMilliseconds(m_chart, position);
        const bool setsTempo = std::exchange(m_bpm, bpm) != bpm || (isBar && barNeedsLine);
        if (setsTempo)
            addTempo(time);
        if (stopBeats > 0) {
            m_losses.add(lostStop, position);
            addScroll(time, slowestScroll);
            time += stopBeats * 60'000 / bpm;
            addTempo(time);
        }
        const bool restarts = setsTempo || stopBeats > 0;
        if (m_scroll != (restarts ? 1 : scrollBefore))
            addScroll(time, m_scroll);
        if (restarts && !isBar) {
            m_losses.add(addedBar, position);
            m_isOutOfStep = true;
        }
    }

    void addLine(double time, double value, bool isTempo)
    {
        // Nanoseconds are plenty, and adding 0 turns -0 into 0.
        m_text += spell("%1,%2,%3,1,0,100,%4,0\r\n", std::round(time * 1e6) / 1e6 + 0.0, value, m_metre,
                        isTempo ? 1 : 0);
    }
    void addTempo(double time) { addLine(time, 60'000 / m_bpm, true); }
    void addScroll(double time, double factor) { addLine(time, -100 / factor, false); }

    const Chart& m_chart;
    Tally& m_losses;
    std::string m_text;
    double m_bpm = 0;
    double m_metre = 0;
    double m_scroll = 1;
    bool m_isOutOfStep = false;
};

} // namespace

double musicMilliseconds(const Chart& chart, Position position)
{
    return (chart.timing.seconds(position) + chart.musicOffset) * 1000;
}

std::string timingLines(const Chart& chart, Tally& losses)
{
    return TimingWriter(chart, losses).lines();
}

} // namespace cw::osu
