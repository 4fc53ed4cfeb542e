#include "core/draft/cues.h"
#include "core/draft/mean.h"
#include "core/model/parallel_for.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

/// Such sounds are too few for the fit to notice, and without them a scratch lane would stay empty.
constexpr double scratchBonus = 0.7;

/// What follows from the time until the part's next sound.
void markAccentAndSustain(Candidate& candidate, const Situation& situation)
{
    using enum Instrument;
    const Instrument instrument = candidate.instrument;
    const double gap = situation.inPart.after;
    const bool marksPassage =
        gap >= restSeconds && (instrument == Unknown || instrument == Percussion) && situation.place == 0;
    candidate.isAccent =
        instrument == Cymbal || instrument == Scratch || instrument == Effect || marksPassage;
    // A drum may ring, but nobody holds it. Without a file, a singing part is taken to be legato.
    if (instrument >= Kick && instrument <= Percussion)
        candidate.sustainSeconds = 0;
    else if (!candidate.sustainSeconds && (instrument == Lead || instrument == Pad) && gap < restSeconds)
        candidate.sustainSeconds = 0.75 * gap;
}

/// For MIDI velocities. None of the charts that the cues were fitted to has any, so this weight is a
/// judgement.
void rateLoudness(Candidates& candidates)
{
    Mean usual;
    for (const Candidate& candidate : candidates) {
        if (candidate.decibels)
            usual.add(*candidate.decibels);
    }
    for (Candidate& candidate : candidates) {
        if (candidate.decibels)
            candidate.prominence += 0.05 * std::clamp(*candidate.decibels - usual.value(), -30.0, 10.0);
    }
}

/// A player follows a part for a phrase, so its notes in one measure, and in those around, largely stand or
/// fall together.
void evenOutPhrases(Candidates& candidates, const Survey& survey)
{
    constexpr int reach = 2;
    std::vector<Mean> ofStint(survey.stints.size());
    std::vector<int> measureOfStint(survey.stints.size());
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        ofStint[survey.situations[index].stint].add(candidates[index].prominence);
        measureOfStint[survey.situations[index].stint] = candidates[index].measure;
    }
    std::vector<Mean> ofPhrase = ofStint;
    std::vector<std::vector<std::size_t>> lately(survey.parts.size());
    for (std::size_t stint = 0; stint < survey.stints.size(); ++stint) {
        std::vector<std::size_t>& near = lately[survey.stints[stint].part];
        std::erase_if(near,
                      [&](auto other) { return measureOfStint[stint] - measureOfStint[other] > reach; });
        for (const std::size_t other : near) {
            ofPhrase[stint].add(ofStint[other].value(), ofStint[other].count);
            ofPhrase[other].add(ofStint[stint].value(), ofStint[stint].count);
        }
        near.push_back(stint);
    }
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const std::size_t stint = survey.situations[index].stint;
        double& prominence = candidates[index].prominence;
        prominence = 0.25 * prominence + 0.4 * ofStint[stint].value() + 0.35 * ofPhrase[stint].value();
    }
}

} // namespace

void rateProminence(Candidates& candidates, const Timing& timing, double density,
                    std::span<const PickCue> cues)
{
    if (candidates.empty())
        return;
    const Evidence evidence(candidates, timing);
    const auto rate = [&](Candidate& candidate) {
        const Setting setting(evidence, &candidate - candidates.data(), density);
        double logOdds = 0;
        for (const PickCue& cue : cues)
            logOdds += cue.weightFor(evidence) * cue.valueIn(setting);
        const bool suitsScratch =
            setting.instrument == Instrument::Cymbal || setting.instrument == Instrument::Scratch;
        candidate.prominence = logOdds + (suitsScratch ? scratchBonus : 0);
        markAccentAndSustain(candidate, setting.note);
    };
    const auto measures = runsOf(candidates, &Candidate::measure);
    forEachInParallel(measures.size(),
                      [&](std::size_t index) { std::ranges::for_each(measures[index], rate); });
    if (!evidence.isHeard())
        rateLoudness(candidates);
    evenOutPhrases(candidates, evidence.survey);
}

} // namespace cw
