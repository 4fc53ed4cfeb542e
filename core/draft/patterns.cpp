#include "core/draft/patterns.h"

#include <algorithm>
#include <set>

namespace cw {

Workload::Workload(const Hands& hands) : m_notes(hands.keys().size())
{
    for (const int lane : hands.keys())
        m_sides.push_back(hands.side(lane));
}

void Workload::add(int key, double notes)
{
    m_notes[key] += notes;
    m_total += notes;
    m_lean += m_sides[key] * notes;
}

double Workload::handExcess(int key) const
{
    return std::clamp(m_sides[key] * m_lean / (8 + 0.06 * m_total), -1.0, 1.0);
}

double Workload::keyExcess(int key) const
{
    const double mean = m_total / static_cast<double>(m_notes.size());
    return std::clamp((m_notes[key] - mean) / (6 + 0.3 * mean), -2.0, 2.0);
}

/// From key 0 up. A run with more pitches than keys wraps round, like a staircase.
std::vector<int> PatternMaker::shapeOf(const std::vector<double>& pitches) const
{
    const std::set<double> distinct(pitches.begin(), pitches.end());
    const std::vector<double> scale(distinct.begin(), distinct.end());
    const auto steps = static_cast<int>(scale.size()) - 1;
    const int width = std::min(2 * steps, m_keys - 1);
    std::vector<int> shape;
    for (const double pitch : pitches) {
        const auto degree = static_cast<int>(std::ranges::lower_bound(scale, pitch) - scale.begin());
        shape.push_back(steps == 0 || steps >= m_keys ? degree % m_keys
                                                      : (degree * width + steps / 2) / steps);
    }
    return shape;
}

std::vector<int> PatternMaker::keysFor(std::span<const Candidate> measure, double repeats, Workload workload)
{
    std::map<std::size_t, std::vector<std::size_t>> byPart;
    for (std::size_t index = 0; index < measure.size(); ++index)
        byPart[measure[index].part].push_back(index);
    std::vector<std::pair<std::size_t, std::vector<std::size_t>>> parts(byPart.begin(), byPart.end());
    std::ranges::stable_sort(parts, std::greater(), [](const auto& part) { return part.second.size(); });

    std::vector<int> keys(measure.size());
    std::vector<double> taken(m_keys);
    for (const auto& [part, indices] : parts) {
        std::vector<double> pitches;
        for (const std::size_t index : indices)
            pitches.push_back(measure[index].pitch);
        const std::vector<int> shape = shapeOf(pitches);
        const int width = std::ranges::max(shape);
        const auto lastShift = m_shiftOfPart.find(part);
        std::pair best(HUGE_VAL, 0);
        for (int shift = 0; shift + width < m_keys; ++shift) {
            double cost = 0;
            for (const int key : shape)
                cost += std::min(taken[key + shift], 3.0) + workload.keyExcess(key + shift) +
                        1.5 * workload.handExcess(key + shift);
            const bool stays = lastShift != m_shiftOfPart.end() && lastShift->second == shift;
            const double whim = static_cast<double>(m_random() % 1000) / 1000;
            best = std::min(
                best, {cost / static_cast<double>(shape.size()) + 0.6 * whim - (stays ? 0.7 : 0), shift});
        }
        const bool isTune = width > 0 && shape.size() >= 3;
        const int shift =
            isTune ? m_shiftOfTune.try_emplace({part, pitches}, best.second).first->second : best.second;
        m_shiftOfPart[part] = shift;
        // One sound that is most of the measure goes from hand to hand.
        const bool alternates = width == 0 && shape.size() >= 2 && 2 * shape.size() > measure.size();
        for (std::size_t step = 0; step < shape.size(); ++step) {
            const int key = alternates && step % 2 == 1 ? m_keys - 1 - shift : shape[step] + shift;
            keys[indices[step]] = key;
            ++taken[key];
            workload.add(key, repeats);
        }
    }
    return keys;
}

} // namespace cw
