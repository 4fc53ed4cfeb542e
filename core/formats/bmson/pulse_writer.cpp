#include "core/formats/bmson/pulse_writer.h"

#include "core/model/fraction.h"
#include "core/model/input_limits.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace cw::bmson {

namespace {

/// Well under the promised 10 µs, to leave room for the rounding of a later conversion.
constexpr double mostDriftSeconds = 2e-6;
/// Where positions must be rounded, a pulse this fine leaves the tempo of ordinary music untouched.
constexpr std::int64_t fineResolution = 250'000;
constexpr double countsPerStopUnit = countsPerMeasure / stopUnitsPerMeasure;

constexpr Finding roundedPosition{
    "rounded-positions", sayLater("No resolution that players accept fits every position and stop. Some are "
                                  "rounded (%1), and every time stays "
                                  "within 10 µs.")};
constexpr Finding trimmedTempo{
    "trimmed-tempos",
    sayLater("To keep times exact after rounding, the tempo is trimmed in some places (%1).")};

/// A length that was read as a decimal, as the fraction that it stood for.
Position exactCounts(double counts)
{
    return simplestNear(counts, counts * 1e-13);
}

/// The fewest pulses to a beat that have a pulse at `counts`.
std::int64_t resolutionFor(Position counts)
{
    const std::int64_t bottom = countsPerBeat * counts.denominator();
    return bottom /
           std::gcd(counts.count() % countsPerBeat * counts.denominator() + counts.numerator(), bottom);
}

} // namespace

Position simplestNear(double counts, double tolerance)
{
    const Position whole = Position::floorOf(counts);
    const Fraction rest =
        simpleFractionNear(std::min(counts - whole.toDouble(), 1.0), tolerance, Position::maxDenominator);
    return whole + Position::ratio(rest.numerator, rest.denominator);
}

PulseWriter::PulseWriter(const Chart& chart, std::int64_t preferred) : m_chart(chart)
{
    findAnchors();
    measureTrueCounts();
    for (const Event& event : chart.timing.events()) {
        if (!event.changesTime() || event.value <= 0)
            continue;
        Anchor& anchor = m_anchors[indexOf(event.position)];
        if (event.kind == EventKind::Tempo)
            anchor.tempo = event.value;
        else
            anchor.stop = std::min(anchor.stop + event.value, 1e12);
    }
    chooseResolution(preferred);
    placeAnchors();
}

void PulseWriter::findAnchors()
{
    const Measures& measures = m_chart.timing.measures();
    const int lastListed = measures.lengths().empty() ? 0 : measures.lengths().back().measure;
    m_lineCount = std::min(std::max(measures.at(m_chart.reach()), lastListed) + 1, limits::measures) + 1;

    std::vector<Position> starts;
    std::vector<Position> others;
    for (const Note& note : m_chart.notes) {
        if (starts.empty() || starts.back() != note.position)
            starts.push_back(note.position);
        if (note.isHold())
            others.push_back(note.end());
    }
    for (const Event& event : m_chart.timing.events())
        others.push_back(event.position);
    for (int measure = 0; measure < m_lineCount; ++measure)
        others.push_back(measures.start(measure));
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    std::vector<Position> all;
    std::ranges::set_union(starts, others, std::back_inserter(all));
    m_anchors.reserve(all.size());
    for (const Position position : all)
        m_anchors.push_back({position});
}

void PulseWriter::measureTrueCounts()
{
    const Measures& measures = m_chart.timing.measures();
    Position shift; // How far the true counts have run ahead.
    auto anchor = m_anchors.begin();
    const auto shiftUpTo = [&](Position end) {
        for (; anchor != m_anchors.end() && anchor->position < end; ++anchor)
            anchor->trueCounts = anchor->position + shift;
    };
    for (const MeasureLength& length : measures.lengths()) {
        const Range range = measures.range(length.measure);
        const Position span = range.end - range.begin;
        const Position trueSpan = exactCounts(length.factor * countsPerMeasure);
        if (trueSpan == span)
            continue;
        shiftUpTo(range.begin);
        for (; anchor != m_anchors.end() && anchor->position < range.end; ++anchor) {
            const MeasureSlot slot = measures.slotOf(anchor->position);
            anchor->trueCounts = range.begin + shift + trueSpan.scaled(slot.slot, slot.slotCount);
        }
        shift = shift + trueSpan - span;
    }
    shiftUpTo(Position::farthest());
}

void PulseWriter::chooseResolution(std::int64_t preferred)
{
    std::map<std::int64_t, std::size_t> uses;
    for (const Anchor& anchor : m_anchors) {
        ++uses[resolutionFor(anchor.trueCounts)];
        if (anchor.stop > 0)
            ++uses[resolutionFor(exactCounts(anchor.stop * countsPerStopUnit))];
    }
    std::vector<std::pair<std::int64_t, std::size_t>> needs(uses.begin(), uses.end());
    std::ranges::stable_sort(needs, std::greater(), [](const auto& need) { return need.second; });

    // beatoraja holds a pulse, and the pulses of a measure, in 32 bits.
    const std::int64_t beats = m_anchors.back().trueCounts.count() / countsPerBeat + 4;
    const std::int64_t cap = std::max(std::numeric_limits<std::int32_t>::max() / beats, defaultResolution);
    const auto include = [&](std::int64_t need) {
        const std::int64_t factor = need / std::gcd(need, m_resolution);
        const bool fits = factor <= cap / m_resolution;
        m_resolution *= fits ? factor : 1;
        return fits;
    };
    bool isExact = true;
    for (const auto& [need, count] : needs)
        isExact = include(need) && isExact;
    include(preferred);
    if (!isExact)
        m_resolution *= std::max<std::int64_t>(1, std::min(cap, 2 * fineResolution) / m_resolution);
}

void PulseWriter::placeAnchors()
{
    const std::int64_t common = std::gcd(m_resolution, countsPerBeat);
    const std::int64_t top = m_resolution / common;
    const std::int64_t bottom = countsPerBeat / common;
    std::int64_t previous = -1;
    for (Anchor& anchor : m_anchors) {
        const Position counts = anchor.trueCounts;
        const Position exact = counts.isWhole() && counts.count() % bottom == 0
                                   ? Position(counts.count() / bottom * top)
                                   : counts.scaled(top, bottom);
        const std::int64_t nearest = exact.count() + (2 * exact.numerator() >= exact.denominator() ? 1 : 0);
        // Two positions never share a pulse: notes would merge, and a stop between them would move.
        anchor.y = previous = std::max(nearest, previous + 1);
        if (Position(anchor.y) != exact)
            m_rounded.push_back(anchor.position);
    }
}

std::size_t PulseWriter::indexOf(Position position)
{
    // Whatever is asked for next is seldom far ahead, so the search widens from the last answer.
    std::size_t first = m_anchors[m_cursor].position <= position ? m_cursor : 0;
    std::size_t width = 2;
    for (; first + width < m_anchors.size() && m_anchors[first + width].position <= position; width *= 2)
        first += width;
    const auto nearby = std::span(m_anchors).subspan(first, std::min(width, m_anchors.size() - first));
    return first + (std::ranges::lower_bound(nearby, position, {}, &Anchor::position) - nearby.begin());
}

std::int64_t PulseWriter::pulse(Position position)
{
    if (m_anchors[m_cursor].position != position)
        m_cursor = indexOf(position);
    return m_anchors[m_cursor].y;
}

void PulseWriter::writeTiming(File& file, Tally& losses)
{
    const Timing& timing = m_chart.timing;
    file.info.resolution = m_resolution;
    file.lines.emplace();
    for (int measure = 0; measure < m_lineCount; ++measure)
        file.lines->push_back({.y = pulse(timing.measures().start(measure))});
    for (const Position position : m_rounded)
        losses.add(roundedPosition, position);

    const auto resolution = static_cast<double>(m_resolution);
    double tempo = file.info.initialBpm.value_or(defaultBpm);
    double writtenTempo = tempo;
    double seconds = 0; // As a player will count them.
    bool isExact = m_rounded.empty();
    for (auto anchor = m_anchors.begin(); anchor != m_anchors.end(); ++anchor) {
        const double exactStop = anchor->stop / stopUnitsPerMeasure * 4 * resolution;
        const double stop = std::round(exactStop);
        if (std::abs(stop - exactStop) > exactStop * 1e-12) {
            isExact = false;
            losses.add(roundedPosition, anchor->position);
        }
        tempo = anchor->tempo > 0 ? anchor->tempo : tempo;
        double wanted = tempo;
        if (const auto next = anchor + 1; next != m_anchors.end()) {
            const double secondsAtOneBpm =
                (stop + static_cast<double>(next->y - anchor->y)) / resolution * 60;
            const double due = isExact ? 0 : timing.seconds(next->position) - seconds;
            if (!isExact && std::abs(secondsAtOneBpm / tempo - due) > mostDriftSeconds) {
                wanted = secondsAtOneBpm / std::max(due, mostDriftSeconds / 1000);
                losses.add(trimmedTempo, anchor->position);
            }
            seconds += secondsAtOneBpm / wanted;
        }
        if (std::exchange(writtenTempo, wanted) != wanted || anchor->tempo > 0)
            file.events[tempoList].push_back({.y = anchor->y, .value = wanted});
        if (stop > 0)
            file.events[stopList].push_back({.y = anchor->y, .value = stop});
    }
}

} // namespace cw::bmson
