#include "core/model/measures.h"

#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace cw {

namespace {

bool isValidLength(double factor)
{
    return factor > 0 && factor <= limits::measureLength;
}

} // namespace

std::optional<double> parseMeasureLength(std::string_view text)
{
    const std::size_t slash = text.find('/');
    const auto top = parseNumber(text.substr(0, slash));
    const auto bottom = slash == std::string_view::npos ? 1.0 : parseNumber(text.substr(slash + 1));
    if (!top || !bottom || *bottom <= 0 || !isValidLength(*top / *bottom))
        return std::nullopt;
    return *top / *bottom;
}

Measures::Measures(std::vector<MeasureLength> lengths)
{
    std::ranges::stable_sort(lengths, {}, &MeasureLength::measure);
    for (MeasureLength& length : lengths) {
        if (length.measure < 0 || length.measure >= limits::measures || !isValidLength(length.factor))
            continue;
        if (!m_lengths.empty() && m_lengths.back().measure == length.measure)
            m_lengths.pop_back();
        m_lengths.push_back(std::move(length));
    }
    std::int64_t end = 0;
    int next = 0;
    for (const MeasureLength& length : m_lengths) {
        end += (length.measure - next) * countsPerMeasure + spanOf(length.factor);
        next = length.measure + 1;
        m_ends.push_back(end);
    }
}

std::int64_t Measures::spanOf(double factor)
{
    return std::max<std::int64_t>(1, std::llround(factor * countsPerMeasure));
}

std::size_t Measures::listedBefore(int measure) const
{
    return std::ranges::lower_bound(m_lengths, measure, {}, &MeasureLength::measure) - m_lengths.begin();
}

double Measures::factor(int measure) const
{
    const std::size_t index = listedBefore(measure);
    return index < m_lengths.size() && m_lengths[index].measure == measure ? m_lengths[index].factor : 1.0;
}

Position Measures::start(int measure) const
{
    const std::size_t before = listedBefore(measure);
    if (before == 0)
        return Position(measure * countsPerMeasure);
    return Position(m_ends[before - 1] + (measure - m_lengths[before - 1].measure - 1) * countsPerMeasure);
}

int Measures::at(Position position) const
{
    const std::int64_t count = std::max<std::int64_t>(0, position.count());
    const std::size_t ended = std::ranges::upper_bound(m_ends, count) - m_ends.begin();
    const std::int64_t first = ended == 0 ? 0 : m_lengths[ended - 1].measure + 1;
    const std::int64_t plain = first + (count - (ended == 0 ? 0 : m_ends[ended - 1])) / countsPerMeasure;
    const int last =
        ended < m_lengths.size() ? m_lengths[ended].measure : std::numeric_limits<int>::max() / 2;
    return static_cast<int>(std::min<std::int64_t>(plain, last));
}

Position Measures::position(MeasureSlot slot) const
{
    return start(slot.measure) + Position(span(slot.measure)).scaled(slot.slot, slot.slotCount);
}

MeasureSlot Measures::slotOf(Position position) const
{
    const int measure = at(position);
    Position offset = position - start(measure);
    const std::int64_t counts = span(measure);
    if (offset.denominator() > std::numeric_limits<std::int64_t>::max() / 2 / counts)
        offset = Position(offset.count());
    const std::int64_t slot = offset.count() * offset.denominator() + offset.numerator();
    const std::int64_t slotCount = counts * offset.denominator();
    const std::int64_t common = std::gcd(slot, slotCount);
    return {measure, slot / common, slotCount / common};
}

} // namespace cw
