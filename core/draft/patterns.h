#pragma once

#include "core/draft/candidate.h"
#include "core/draft/hands.h"

#include <random>

namespace cw {

/// How many notes each key and each hand has been given. Keys count from the left among `Hands::keys`.
class Workload {
public:
    explicit Workload(const Hands& hands);

    void add(int key, double notes);
    /// From -1, for a hand that has had far too little, to 1.
    [[nodiscard]] double handExcess(int key) const;
    [[nodiscard]] double keyExcess(int key) const;

private:
    std::vector<int> m_sides;
    std::vector<double> m_notes;
    double m_total = 0;
    double m_lean = 0; ///< The right hand's notes less the left's.
};

/// Lays the parts of each measure out over the keys: pitch rises to the right, parts keep out of one
/// another's way, and a tune that comes back lies where it lay before.
class PatternMaker {
public:
    PatternMaker(int keys, std::uint32_t seed) : m_keys(keys), m_random(seed) {}

    /// The key that each note of a measure would best take. The measure is played `repeats` times.
    [[nodiscard]] std::vector<int> keysFor(std::span<const Candidate> measure, double repeats,
                                           Workload workload);

private:
    [[nodiscard]] std::vector<int> shapeOf(const std::vector<double>& pitches) const;

    int m_keys;
    std::mt19937 m_random;
    std::map<std::pair<std::size_t, std::vector<double>>, int> m_shiftOfTune;
    std::map<std::size_t, int> m_shiftOfPart;
};

} // namespace cw
