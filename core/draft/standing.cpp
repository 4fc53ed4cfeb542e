#include "core/draft/standing.h"

#include "core/draft/mean.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace cw {

namespace {

/// Sets `field` of each standing to what `valueOf` gives for its candidate, less the mean of that.
template <typename Field, typename ValueOf>
void setAgainstUsual(std::vector<Standing>& standings, const Candidates& candidates, Field field,
                     ValueOf valueOf)
{
    Mean usual;
    for (const Candidate& candidate : candidates) {
        if (candidate.tone)
            usual.add(valueOf(candidate));
    }
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (candidates[index].tone)
            std::invoke(field, standings[index]) =
                static_cast<float>(valueOf(candidates[index]) - usual.value());
    }
}

void compareInRow(std::span<Standing> row)
{
    std::vector<float> levels(row.size());
    std::ranges::transform(row, levels.begin(), &Standing::loudness);
    std::ranges::sort(levels);
    for (Standing& note : row)
        note.louderInRow = static_cast<float>(levels.end() - std::ranges::upper_bound(levels, note.loudness));
}

void compareInMeasure(std::span<Standing> measure, std::span<const Candidate> notes)
{
    struct Part {
        Mean loudness;
        Mean tonality;
        double sones = 0;
    };
    std::map<std::size_t, Part> parts;
    Mean brightness;
    for (std::size_t index = 0; index < measure.size(); ++index) {
        Part& part = parts[notes[index].part];
        part.loudness.add(measure[index].loudness);
        part.tonality.add(measure[index].tone.tonality);
        part.sones += std::exp2(measure[index].loudness / 10);
        brightness.add(measure[index].tone.brightness);
    }
    double loudest = -HUGE_VAL;
    double mostTonal = -HUGE_VAL;
    double sones = 0;
    for (const auto& [number, part] : parts) {
        loudest = std::max(loudest, part.loudness.value());
        mostTonal = std::max(mostTonal, part.tonality.value());
        sones += part.sones;
    }
    for (std::size_t index = 0; index < measure.size(); ++index) {
        const Part& part = parts[notes[index].part];
        measure[index].loudnessBehind = static_cast<float>(loudest - part.loudness.value());
        measure[index].tonalityBehind = static_cast<float>(mostTonal - part.tonality.value());
        measure[index].partsShare = static_cast<float>(std::log(part.sones / sones));
        measure[index].measureBrightness = static_cast<float>(brightness.value());
    }
}

} // namespace

std::vector<Standing> standingsOf(const Candidates& candidates)
{
    const auto isHeard = [](const Candidate& candidate) { return candidate.tone.has_value(); };
    if (2 * std::ranges::count_if(candidates, isHeard) <= std::ssize(candidates))
        return {};
    std::vector<Standing> standings(candidates.size());
    setAgainstUsual(standings, candidates, &Standing::loudness,
                    [](const Candidate& each) { return *each.decibels + each.tone->earGain; });
    for (const auto trait :
         {&Tone::earGain, &Tone::attack, &Tone::swell, &Tone::tonality, &Tone::brightness, &Tone::sizzle}) {
        setAgainstUsual(
            standings, candidates, [&](Standing& standing) -> float& { return standing.tone.*trait; },
            [&](const Candidate& each) { return (*each.tone).*trait; });
    }
    const auto within = [&](std::span<const Candidate> run) {
        return std::span(standings).subspan(run.data() - candidates.data(), run.size());
    };
    for (const auto row : runsOf(candidates, [](const Candidate& each) { return each.note.position; }))
        compareInRow(within(row));
    for (const auto measure : runsOf(candidates, &Candidate::measure))
        compareInMeasure(within(measure), measure);
    return standings;
}

} // namespace cw
