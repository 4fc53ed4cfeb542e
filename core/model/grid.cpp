#include "core/model/grid.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cw {

Position Grid::atOrBefore(const Measures& measures, Position position) const
{
    const Position bar = measures.start(measures.at(position));
    const std::int64_t line = std::max(Position(), position - bar).scaled(division, countsPerMeasure).count();
    return bar + Position(line).scaled(countsPerMeasure, division);
}

Position Grid::after(const Measures& measures, Position position) const
{
    return std::min(atOrBefore(measures, position) + step(), measures.start(measures.at(position) + 1));
}

Position Grid::before(const Measures& measures, Position position) const
{
    const Position line = atOrBefore(measures, position);
    // Lines are at least 1/division of a count apart, even across a bar line.
    return line < position ? line : atOrBefore(measures, position - Position::ratio(1, 2 * division));
}

Position Grid::nearest(const Measures& measures, double counts) const
{
    Position below = atOrBefore(measures, Position::floorOf(counts));
    Position above = after(measures, below);
    // A line can lie between `counts` and the whole count under it.
    if (above.toDouble() < counts)
        below = std::exchange(above, after(measures, above));
    return counts - below.toDouble() < above.toDouble() - counts ? below : above;
}

std::int64_t noteValue(const Measures& measures, Position position)
{
    const Position offset = position - measures.start(measures.at(position));
    const std::int64_t top = offset.count() % countsPerBeat * offset.denominator() + offset.numerator();
    const std::int64_t bottom = countsPerBeat * offset.denominator();
    return 4 * (bottom / std::gcd(top, bottom));
}

} // namespace cw
