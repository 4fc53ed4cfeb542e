#include "core/draft/precedent.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cw {

namespace {

/// In log-odds, for a sound that all the others play. The cues then only settle what those leave open.
constexpr double worthOfPrecedent = 10;
/// A chart that is still being written would draw all of a draft's notes to its finished measures.
constexpr double leastShareOfMeasures = 0.6;

/// The indices of the candidates that `other` plays; none if it leaves too many of their measures out.
std::vector<std::size_t> playedIn(const Chart& other, const Candidates& candidates,
                                  const std::vector<std::span<const Candidate>>& measures)
{
    std::vector<std::size_t> played;
    double covered = 0;
    for (const auto measure : measures) {
        std::vector<std::pair<Position, SoundId>> keys;
        for (const Note& note : other.notes.startingIn(
                 {measure.front().note.position, measure.back().note.position + Position(1)})) {
            if (note.isPlayable() && note.sounds())
                keys.emplace_back(note.position, note.sound);
        }
        std::ranges::sort(keys);
        const std::size_t before = played.size();
        for (const Candidate& candidate : measure) {
            if (std::ranges::binary_search(keys, std::pair(candidate.note.position, candidate.note.sound)))
                played.push_back(&candidate - candidates.data());
        }
        covered += played.size() > before ? 1 : 0;
    }
    if (covered < leastShareOfMeasures * static_cast<double>(measures.size()))
        played.clear();
    return played;
}

} // namespace

void followOtherCharts(Candidates& candidates, const Project& project, std::size_t chart, double density)
{
    const double wanted = std::max(1.0, density * (candidates.back().seconds - candidates.front().seconds));
    const auto measures = runsOf(std::as_const(candidates), &Candidate::measure);
    std::vector<double> votes(candidates.size());
    double allVotes = 0;
    for (std::size_t other = 0; other < project.charts.size(); ++other) {
        if (other == chart)
            continue;
        const std::vector<std::size_t> played = playedIn(project.charts[other], candidates, measures);
        const auto notes = static_cast<double>(played.size());
        const double vote = std::pow(std::min(notes, wanted) / std::max(notes, wanted), 2);
        for (const std::size_t index : played)
            votes[index] += vote;
        allVotes += vote;
    }
    if (allVotes == 0)
        return;
    for (std::size_t index = 0; index < candidates.size(); ++index)
        candidates[index].prominence += worthOfPrecedent * votes[index] / allVotes;
}

} // namespace cw
