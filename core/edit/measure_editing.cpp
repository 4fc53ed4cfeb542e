#include "core/edit/measure_editing.h"

#include "core/edit/each_chart.h"
#include "core/edit/time_warp.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <functional>

namespace cw {

namespace {

/// Changes the chart in view and those linked to it, each by itself and perhaps at the same time.
void changeChartsOnTheAxis(Draft& draft, const std::function<void(Chart*)>& change)
{
    std::vector<Chart*> charts;
    for (Chart& chart : draft.project.charts) {
        if (&chart == &draft.chart() || (chart.linked && draft.chart().linked))
            charts.push_back(&chart);
    }
    forEachChart(charts.size(), draft.chart().notes.size(),
                 [&](std::size_t index) { change(charts[index]); });
}

void requireMeasures(int measure, int count)
{
    if (measure < 0 || count < 1 || measure > limits::measures - count) {
        throw Error(
            "invalid-measure",
            say("Measures are numbered from 0 to %1. Choose at least one of those.", limits::measures - 1));
    }
}

Measures withLengths(const Measures& measures, MeasureLength length, int count)
{
    const int first = length.measure;
    std::vector<MeasureLength> lengths = measures.lengths();
    std::erase_if(lengths, [&](const MeasureLength& each) {
        return each.measure >= first && each.measure < first + count && each.factor != length.factor;
    });
    for (; length.measure < first + count && length.factor != 1; ++length.measure) {
        if (measures.factor(length.measure) != length.factor)
            lengths.push_back(length);
    }
    return Measures(std::move(lengths));
}

TimeWarp followingBarLines(const Measures& before, const Measures& after, int first, MeasureChange change)
{
    return {before.start(first), [before, after, change](Position position) {
                const int measure = before.at(position);
                Position offset = position - before.start(measure);
                if (change == MeasureChange::Scale && after.span(measure) != before.span(measure))
                    offset = offset.scaled(after.span(measure), before.span(measure));
                if (change == MeasureChange::CutOverflow && offset >= Position(after.span(measure)))
                    return Warped{after.start(measure + 1), true};
                return Warped{after.start(measure) + offset};
            }};
}

TimeWarp opening(Range gap)
{
    return {gap.begin, [gap](Position position) { return Warped{position + (gap.end - gap.begin)}; }};
}

TimeWarp closing(Range gap)
{
    return {
        gap.begin, [gap](Position position) {
            return position < gap.end ? Warped{gap.begin, true} : Warped{position - (gap.end - gap.begin)};
        }};
}

void warpWithOrigin(Chart& chart, const TimeWarp& warp, Measures measures, OriginWarp warpOrigin)
{
    if (warpOrigin)
        chart.origin = warpOrigin(chart, warp, measures);
    warpChart(chart, warp, std::move(measures));
}

void shiftMeasures(Draft& draft, MeasureShift shift, OriginWarp warpOrigin)
{
    changeChartsOnTheAxis(draft, [&](Chart* chart) {
        const Measures& before = chart->timing.measures();
        std::vector<MeasureLength> lengths;
        for (MeasureLength length : before.lengths()) {
            const bool moves = length.measure >= shift.measure;
            length.measure += moves ? shift.count : 0;
            if (!moves || length.measure >= shift.measure)
                lengths.push_back(std::move(length));
        }
        const Position start = before.start(shift.measure);
        TimeWarp warp = shift.count > 0 ? opening({start, start + Position(shift.count * countsPerMeasure)})
                                        : closing({start, before.start(shift.measure - shift.count)});
        warp.shift = shift;
        warpWithOrigin(*chart, warp, Measures(std::move(lengths)), warpOrigin);
    });
    draft.selection = {};
}

void warpTime(Draft& draft, Range range, TimeWarp (*warpOf)(Range), OriginWarp warpOrigin)
{
    range.begin = std::max(range.begin, Position());
    if (range.isEmpty())
        return;
    changeChartsOnTheAxis(draft, [&](Chart* chart) {
        warpWithOrigin(*chart, warpOf(range), chart->timing.measures(), warpOrigin);
    });
    draft.selection = {};
}

} // namespace

void setMeasureLength(Draft& draft, const MeasureLength& length, MeasureChange change, int count,
                      OriginWarp warpOrigin)
{
    requireMeasures(length.measure, count);
    if (!(length.factor > 0 && length.factor <= limits::measureLength)) {
        throw Error("invalid-measure-length",
                    say("A measure's length must be above 0 and at most %1. Type one such as 0.75 or 7/8.",
                        limits::measureLength));
    }
    changeChartsOnTheAxis(draft, [&](Chart* chart) {
        MeasureLength own = length;
        own.branch = chart == &draft.chart() ? draft.branch : sharedBranch;
        const Measures& before = chart->timing.measures();
        Measures after = withLengths(before, std::move(own), count);
        if (after == before)
            return;
        const TimeWarp warp = change == MeasureChange::KeepTime
                                  ? keepingTime(before, after, length.measure)
                                  : followingBarLines(before, after, length.measure, change);
        warpWithOrigin(*chart, warp, std::move(after), warpOrigin);
    });
}

void insertMeasures(Draft& draft, int measure, int count, OriginWarp warpOrigin)
{
    requireMeasures(measure, count);
    shiftMeasures(draft, {measure, count}, warpOrigin);
}

void removeMeasures(Draft& draft, int measure, int count, OriginWarp warpOrigin)
{
    requireMeasures(measure, count);
    shiftMeasures(draft, {measure, -count}, warpOrigin);
}

void insertTime(Draft& draft, Range range, OriginWarp warpOrigin)
{
    warpTime(draft, range, opening, warpOrigin);
}

void removeTime(Draft& draft, Range range, OriginWarp warpOrigin)
{
    warpTime(draft, range, closing, warpOrigin);
}

} // namespace cw
