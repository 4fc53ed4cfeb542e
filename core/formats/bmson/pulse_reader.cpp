#include "core/formats/bmson/pulse_reader.h"

#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw::bmson {

PulseReader::PulseReader(const File& file, std::string fileName) : m_fileName(std::move(fileName))
{
    std::vector<std::int64_t> lines{0};
    for (const Item& line : file.lines.value_or(Items()))
        lines.push_back(line.y);
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    const int measureCount = static_cast<int>(lines.size()) - 1;
    enforceLimit(measureCount, limits::measures, sayLater("measures"), m_fileName);

    const std::int64_t pulsesPerMeasure = 4 * file.info.resolution;
    std::vector<MeasureLength> lengths;
    Position start;
    addScale(0, start, countsPerMeasure, pulsesPerMeasure);
    for (int measure = 0; measure < measureCount; ++measure) {
        const std::int64_t pulses = lines[measure + 1] - lines[measure];
        const double factor = static_cast<double>(pulses) / static_cast<double>(pulsesPerMeasure);
        enforceLimit(factor * 4, limits::measureLength * 4, sayLater("beats in one measure"), m_fileName);
        const Position span(Measures::spanOf(factor));
        if (pulses != pulsesPerMeasure)
            lengths.push_back({measure, factor});
        if (Position(pulses).scaled(countsPerMeasure, pulsesPerMeasure) != span) {
            addScale(lines[measure], start, span.count(), pulses);
            addScale(lines[measure + 1], start + span, countsPerMeasure, pulsesPerMeasure);
        }
        start = start + span;
    }
    m_measures = Measures(std::move(lengths));
    m_lastPulse = static_cast<double>(lines.back()) +
                  static_cast<double>(pulsesPerMeasure) * (limits::measures - measureCount);
}

void PulseReader::addScale(std::int64_t y, Position start, std::int64_t counts, std::int64_t pulses)
{
    m_scales.push_back({y, start, counts, pulses, counts % pulses == 0 ? counts / pulses : 0});
}

Position PulseReader::position(std::int64_t y) const
{
    if (static_cast<double>(y) >= m_lastPulse)
        enforceLimit(limits::measures + 1, limits::measures, sayLater("measures"), m_fileName);
    const Scale& scale = *std::prev(std::ranges::upper_bound(m_scales, y, {}, &Scale::y));
    if (scale.wholeCountsPerPulse != 0)
        return scale.start + Position((y - scale.y) * scale.wholeCountsPerPulse);
    return scale.start + Position(y - scale.y).scaled(scale.counts, scale.pulses);
}

} // namespace cw::bmson
