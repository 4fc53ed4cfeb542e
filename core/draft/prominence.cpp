#include "core/draft/candidate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

// Prominence is in log-odds that a charter picks the sound. The weights for rhythm, parts and instruments are
// adjusted from a logistic regression on released charts; docs/drafting.md says how well they do.

namespace cw {

namespace {

/// In the order of `Instrument`.
constexpr std::array instrumentWeights{0.0,  0.95, 0.0,  -0.7, 0.9, -0.05, -1.0, 0.7,
                                       0.95, -0.5, 0.45, -0.1, 0.6, 0.1,   0.25, -0.8};
static_assert(instrumentWeights.size() == static_cast<std::size_t>(Instrument::Backing) + 1);

struct PartTally {
    double sounds = 0;
    double notes = 0;
    double rows = 0;
    double crowding = 0; ///< The sum over its notes of the logarithm of how many sounds start there.
};

double logOf(std::size_t count)
{
    return std::log(static_cast<double>(count));
}

/// People play parts that have many different sounds, are not always there, and are heard on their own.
void rateParts(Candidates& candidates, const std::vector<std::span<Candidate>>& rows)
{
    std::vector<PartTally> parts(std::ranges::max(candidates, {}, &Candidate::part).part + 1);
    std::vector<std::size_t> uses(std::ranges::max(candidates, {}, &Candidate::timbre).timbre + 1);
    for (std::span<Candidate> row : rows) {
        for (const auto chord : runsOf(row, &Candidate::part)) {
            PartTally& part = parts[chord.front().part];
            ++part.rows;
            auto fromTop = std::ssize(chord);
            for (Candidate& candidate : chord) {
                part.sounds += uses[candidate.timbre]++ == 0 ? 1 : 0;
                ++part.notes;
                part.crowding += logOf(row.size());
                candidate.prominence -= 0.28 * logOf(row.size()) +
                                        0.34 * static_cast<double>(std::min<std::ptrdiff_t>(--fromTop, 3));
            }
        }
    }
    for (Candidate& candidate : candidates) {
        const PartTally& part = parts[candidate.part];
        candidate.prominence += instrumentWeights[static_cast<std::size_t>(candidate.instrument)] +
                                0.2 * std::log(part.sounds) - 0.28 * std::log(part.rows) -
                                0.13 * logOf(uses[candidate.timbre]) - 0.4 * part.crowding / part.notes;
    }
}

/// Strong beats come first, and a sound counts for less where much else is going on.
void rateRhythm(Candidates& candidates, const Measures& measures)
{
    for (const auto measure : runsOf(candidates, &Candidate::measure)) {
        std::vector<std::size_t> parts;
        for (const Candidate& candidate : measure)
            parts.push_back(candidate.part);
        std::ranges::sort(parts);
        const double bustle =
            0.3 * logOf(measure.size()) + 0.28 * logOf(runsOf(parts, std::identity()).size());
        const Position start = measures.start(measure.front().measure);
        for (Candidate& candidate : measure) {
            const std::int64_t count = (candidate.note.position - start).count();
            const bool isBackbeat = count % (2 * countsPerBeat) == countsPerBeat;
            candidate.prominence += (count % (countsPerBeat / 2) == 0 ? 0.22 : 0) +
                                    (count % countsPerBeat == 0 ? 0.05 : 0) + (isBackbeat ? 0.2 : 0) - bustle;
        }
    }
}

/// What follows from the time until the part's next sound.
void rateGaps(Candidates& candidates, const Measures& measures)
{
    using enum Instrument;
    constexpr double longGapSeconds = 4;
    struct Next {
        double seconds = HUGE_VAL;
        double gap = HUGE_VAL;
    };
    std::map<std::size_t, Next> nextOfPart;
    for (Candidate& candidate : std::views::reverse(candidates)) {
        Next& next = nextOfPart[candidate.part];
        if (next.seconds > candidate.seconds)
            next = {candidate.seconds, next.seconds - candidate.seconds};
        candidate.prominence -= 0.14 * std::log(std::clamp(next.gap, 0.6, longGapSeconds));

        const Instrument instrument = candidate.instrument;
        const bool marksPassage = next.gap >= longGapSeconds &&
                                  (instrument == Unknown || instrument == Percussion) &&
                                  measures.start(candidate.measure) == candidate.note.position;
        candidate.isAccent =
            instrument == Cymbal || instrument == Scratch || instrument == Effect || marksPassage;
        // A drum may ring, but nobody holds it. Without a file, a singing part is taken to be legato.
        if (instrument >= Kick && instrument <= Percussion)
            candidate.sustainSeconds = 0;
        else if (!candidate.sustainSeconds && (instrument == Lead || instrument == Pad) &&
                 next.gap < longGapSeconds)
            candidate.sustainSeconds = 0.75 * next.gap;
    }
}

void rateLoudness(Candidates& candidates)
{
    double sum = 0;
    double known = 0;
    for (const Candidate& candidate : candidates) {
        sum += candidate.decibels.value_or(0);
        known += candidate.decibels ? 1 : 0;
    }
    for (Candidate& candidate : candidates) {
        if (candidate.decibels)
            candidate.prominence += 0.05 * std::clamp(*candidate.decibels - sum / known, -30.0, 10.0);
    }
}

} // namespace

void rateProminence(Candidates& candidates, const Timing& timing)
{
    if (candidates.empty())
        return;
    rateParts(candidates, runsOf(candidates, [](const Candidate& each) { return each.note.position; }));
    rateRhythm(candidates, timing.measures());
    rateGaps(candidates, timing.measures());
    rateLoudness(candidates);

    // A player follows a part for a while, so its notes in one measure largely stand or fall together.
    for (const auto measure : runsOf(candidates, &Candidate::measure)) {
        std::map<std::size_t, std::pair<double, double>> sumAndCount;
        for (const Candidate& candidate : measure) {
            sumAndCount[candidate.part].first += candidate.prominence;
            ++sumAndCount[candidate.part].second;
        }
        for (Candidate& candidate : measure) {
            const auto [sum, count] = sumAndCount[candidate.part];
            candidate.prominence = std::lerp(candidate.prominence, sum / count, 0.65);
        }
    }
}

} // namespace cw
