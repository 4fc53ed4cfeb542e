#include "ui/picture/columns.h"

#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw::picture {

double Column::yOf(Position position) const
{
    const Band& band = *std::ranges::upper_bound(bands.begin(), bands.end() - 1, position, {},
                                                 [](const Band& each) { return each.range.end; });
    const double part =
        (position - band.range.begin).toDouble() / (band.range.end - band.range.begin).toDouble();
    return -(band.bottom + std::clamp(part, 0.0, 1.0) * band.height);
}

std::vector<Column> columnsOf(const Chart& chart)
{
    const Measures& measures = chart.timing.measures();
    const int last = measures.at(chart.notes.empty() ? chart.reach() : chart.notes.reach());
    if (last > limits::measures)
        throw Error("picture-too-large",
                    say("The chart has more than %1 measures, which is too many to draw. "
                        "Look for a stray note at its end.",
                        limits::measures));
    std::vector<Column> columns;
    for (int measure = 0; measure <= last; ++measure) {
        const double height = std::min(measures.factor(measure) * measureHeight, columnHeight);
        if (columns.empty() || columns.back().height() + height > columnHeight + 0.5)
            columns.emplace_back();
        Column& column = columns.back();
        column.bands.push_back(
            {measure, measures.range(measure), column.bands.empty() ? 0 : column.height(), height});
    }
    return columns;
}

} // namespace cw::picture
