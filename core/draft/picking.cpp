#include "core/draft/picking.h"

#include "core/draft/hands.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace cw {

namespace {

/// How far the count may be off before comfort and repeats give way to it.
constexpr double countTolerance = 0.04;

struct Comfort {
    std::ptrdiff_t chord = 1;
    std::ptrdiff_t burst = 1; ///< Notes within `fastestRepeatSeconds`, each of which needs a key of its own.
    double gapSeconds = 0;    ///< Between notes that are not a chord.
    bool keepsRepeats = true;
};

/// Each further note of a chord or a measure is worth less, which keeps quiet passages from going empty.
std::vector<double> worthOf(const Candidates& candidates)
{
    std::vector<double> worth;
    std::vector<std::size_t> order;
    for (const Candidate& candidate : candidates) {
        order.push_back(worth.size());
        worth.push_back(candidate.prominence);
    }
    const auto discount = [&](auto key, auto penalty) {
        for (const auto run : runsOf(order, key)) {
            std::ranges::sort(run, {}, [&](std::size_t index) { return std::pair(-worth[index], index); });
            for (std::size_t rank = 0; rank < run.size(); ++rank)
                worth[run[rank]] -= penalty(static_cast<double>(rank));
        }
    };
    discount([&](std::size_t index) { return candidates[index].seconds; },
             [](double rank) { return 0.35 * std::min(rank, 3.0); });
    // The chart opens and closes with the music.
    const auto closing = std::ranges::find(order, candidates.back().seconds,
                                           [&](std::size_t index) { return candidates[index].seconds; });
    const std::array ends{order.front(), *closing};
    discount([&](std::size_t index) { return candidates[index].measure; },
             [](double rank) { return 0.6 * std::log(rank + 2); });
    for (const std::size_t end : ends)
        worth[end] = HUGE_VAL;
    return worth;
}

bool hasRoomAt(const std::multiset<double>& times, double seconds, const Comfort& comfort)
{
    const std::vector<double> near(times.upper_bound(seconds - fastestRepeatSeconds),
                                   times.lower_bound(seconds + fastestRepeatSeconds));
    std::ptrdiff_t chord = 0;
    for (auto other = near.begin(); other != near.end(); ++other) {
        const double apart = std::abs(*other - seconds);
        chord += apart < chordSeconds ? 1 : 0;
        const auto burst =
            std::lower_bound(other, near.end(), std::min(*other, seconds) + fastestRepeatSeconds) - other;
        if (chord >= comfort.chord || burst >= comfort.burst || (apart > 0 && apart < comfort.gapSeconds))
            return false;
    }
    return true;
}

std::array<Comfort, 3> comfortsFor(const PickGoal& goal)
{
    const int most = std::min(goal.keys, 2 * Hands::fingers);
    const int usual = std::min({2 + static_cast<int>(goal.density / 5), (goal.keys + 2) / 2, most});
    return {{{usual, std::max(1, goal.keys - 1), std::clamp(0.3 / goal.density, 0.04, 0.14)},
             {most, goal.keys, chordSeconds},
             {most, goal.keys, 0, false}}};
}

} // namespace

Candidates pickCandidates(const Candidates& candidates, const Timing& timing, const PickGoal& goal,
                          Progress& progress)
{
    const std::vector<double> worth = worthOf(candidates);
    const std::vector<Echoes> echoes = echoesOf(candidates, timing);
    std::vector<std::pair<double, std::size_t>> ranking;
    for (const Echoes& group : echoes) {
        double sum = 0;
        for (const std::size_t index : group)
            sum += worth[index];
        ranking.emplace_back(-sum / static_cast<double>(group.size()), ranking.size());
    }
    std::ranges::sort(ranking);

    const auto slack = static_cast<std::size_t>(countTolerance * static_cast<double>(goal.notes));
    std::multiset<double> times;
    std::vector<bool> isPicked(candidates.size());
    for (const Comfort& comfort : comfortsFor(goal)) {
        const auto isOpen = [&](std::size_t index) {
            return !isPicked[index] && hasRoomAt(times, candidates[index].seconds, comfort);
        };
        for (auto next = ranking.begin(); next != ranking.end() && times.size() < goal.notes; ++next) {
            progress.report(0.9);
            const Echoes& group = echoes[next->second];
            if (comfort.keepsRepeats &&
                (times.size() + group.size() > goal.notes + slack || !std::ranges::all_of(group, isOpen)))
                continue;
            for (const std::size_t index : group) {
                if ((comfort.keepsRepeats || times.size() < goal.notes) && isOpen(index)) {
                    times.insert(candidates[index].seconds);
                    isPicked[index] = true;
                }
            }
        }
        if (times.size() + slack >= goal.notes)
            break;
    }
    Candidates picked;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (isPicked[index])
            picked.push_back(candidates[index]);
    }
    return picked;
}

} // namespace cw
