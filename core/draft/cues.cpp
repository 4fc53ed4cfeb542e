#include "core/draft/cues.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <future>

namespace cw {

namespace {

using enum Instrument;
using std::log;
using In = const Setting&;

template <Instrument Kind>
double isA(In in)
{
    return in.instrument == Kind ? 1 : 0;
}

/// Only a sound that is struck again and again has a habit, as a hi-hat has.
double habitOf(const SoundTally& sound, double notes)
{
    return sound.notes > 24 ? notes / sound.notes : 0;
}

double roomOf(double gapSeconds)
{
    return log(std::clamp(gapSeconds, 0.05, restSeconds));
}

/// Zero for a note that is 120 ms or more from its part's others.
double hasteOf(const Gaps& gaps)
{
    return -log(std::clamp(std::min(gaps.before, gaps.after) / 0.12, 0.25, 1.0));
}

/// Each has its weight where the sounds are heard, and then where they are not.
constexpr std::array cueTable{
    // The part, over the whole song.
    PickCue{"varied rhythm", 0.29, 0.58, [](In in) { return log(in.part.rhythms / in.part.measures); }},
    PickCue{"measures played", 0, 0.13, [](In in) { return log(in.part.measures); }},
    PickCue{"rows played", -0.10, 0.01, [](In in) { return log(in.part.rows); }},
    PickCue{"rows played, in a full chart", 0.06, 0.14,
            [](In in) { return log(in.part.rows) * log(2 * in.share / (1 - in.share)); }},
    PickCue{"reused sounds", 0.10, -0.12, [](In in) { return in.part.reuse; }},
    PickCue{"keeps to bar lines", -0.26, -0.46, [](In in) { return in.part.onBarLines / in.part.notes; }},
    PickCue{"doubles another part", -0.04, -0.38, [](In in) { return in.part.doubling; }},
    // The part in this measure.
    PickCue{"chords", -0.43, -0.38, [](In in) { return in.stint.thickness; }},
    PickCue{"covered by others", -0.05, -0.19, [](In in) { return in.stint.crowding; }},
    PickCue{"off the eighths", -0.11, -0.26, [](In in) { return in.stint.betweenEighths; }},
    PickCue{"slices in series", -0.09, -0.37, [](In in) { return in.stint.nextInSeries; }},
    PickCue{"its usual rhythm", -0.16, -0.20, [](In in) { return in.stint.routine; }},
    PickCue{"long since its entry", -0.06, -0.12, [](In in) { return log(2 + in.note.secondsSinceEntry); }},
    PickCue{"notes in the measure", -0.11, -0.25, [](In in) { return log(in.note.notesInMeasure); }},
    PickCue{"parts in the measure", -0.06, -0.41, [](In in) { return log(in.note.partsInMeasure); }},
    PickCue{"too busy for the density", -0.85, -0.65,
            [](In in) { return log(std::max(1.0, in.stint.rowsPerSecond / in.density)); }},
    // The sound.
    PickCue{"times played", -0.08, -0.07, [](In in) { return log(in.sound.notes); }},
    PickCue{"ticks on offbeats", -0.29, -0.27, [](In in) { return habitOf(in.sound, in.sound.onOffbeats); }},
    PickCue{"ticks on sixteenths", -0.14, -0.33,
            [](In in) { return habitOf(in.sound, in.sound.betweenEighths); }},
    // The note.
    PickCue{"backbeat", 0.09, 0.13,
            [](In in) { return in.note.place % (2 * countsPerBeat) == countsPerBeat ? 1.0 : 0; }},
    PickCue{"under the top voice", -0.32, -0.25, [](In in) { return std::min(in.note.notesAbove, 3.0); }},
    PickCue{"room before", 0.14, 0.14, [](In in) { return roomOf(in.note.inSong.before); }},
    PickCue{"room after", 0.22, 0.26, [](In in) { return roomOf(in.note.inSong.after); }},
    PickCue{"quick, in a dense chart", 0.38, 0.35,
            [](In in) { return hasteOf(in.note.inPart) * log(in.density / 6); }},
    PickCue{"on a beat", 0.10, 0, [](In in) { return in.note.place % countsPerBeat == 0 ? 1.0 : 0; }},
    PickCue{"room before, in its part", 0.07, -0.03, [](In in) { return roomOf(in.note.inPart.before); }},
    PickCue{"struck again at once", 0.33, -0.06,
            [](In in) { return std::min(in.note.inSound.before, in.note.inSound.after) < 0.16 ? 1.0 : 0; }},
    PickCue{"in the opening", -0.27, -0.18, [](In in) { return std::exp(-in.note.secondsIntoSong / 12); }},
    // What is heard. Levels count in tens of decibels.
    PickCue{"loud", 0.21, 0, [](In in) { return in.heard.loudness / 10.0; }},
    PickCue{"deep", 0.53, 0, [](In in) { return -in.heard.tone.earGain / 10.0; }},
    PickCue{"loud at its start", 0.68, 0,
            [](In in) { return (in.heard.loudness + in.heard.tone.attack) / 10.0; }},
    PickCue{"holds its level", 0.23, 0, [](In in) { return in.heard.tone.swell / 10.0; }},
    PickCue{"tonal", 0.14, 0, [](In in) { return in.heard.tone.tonality / 2.0; }},
    PickCue{"sizzle", 0.19, 0, [](In in) { return in.heard.tone.sizzle / 10.0; }},
    PickCue{"under louder notes", -0.32, 0, [](In in) { return log(1.0 + in.heard.louderInRow); }},
    PickCue{"behind the loudest part", -0.42, 0, [](In in) { return in.heard.loudnessBehind / 10.0; }},
    PickCue{"behind the most tonal part", -0.20, 0, [](In in) { return in.heard.tonalityBehind / 2.0; }},
    PickCue{"share of the loudness", 0.33, 0, [](In in) { return double{in.heard.partsShare}; }},
    PickCue{"in a bright measure", -0.18, 0, [](In in) { return in.heard.measureBrightness / 16.0; }},
    // The instrument.
    PickCue{"kick", 0.57, 0.68, isA<Kick>},
    PickCue{"snare", -0.29, -0.08, isA<Snare>},
    PickCue{"hi-hat", -0.40, -0.62, isA<HiHat>},
    PickCue{"cymbal", 0.25, 0.33, isA<Cymbal>},
    PickCue{"percussion", 0.02, 0.05, isA<Percussion>},
    PickCue{"bass", -0.24, -0.92, isA<Bass>},
    PickCue{"lead", -0.03, 0.31, isA<Lead>},
    PickCue{"keys", 0.16, 0.40, isA<Keys>},
    PickCue{"pad", -0.18, -0.44, isA<Pad>},
    PickCue{"voice", 0.04, 0.17, isA<Voice>},
    PickCue{"effect", -0.03, -0.20, isA<Effect>},
    PickCue{"scratch", -0.06, -0.03, isA<Scratch>},
    PickCue{"guitar", 0, 0.06, isA<Guitar>},
    PickCue{"synth", 0.01, 0.32, isA<Synth>},
    PickCue{"backing", -0.11, -0.14, isA<Backing>},
};

} // namespace

Evidence::Evidence(const Candidates& keySounds, const Timing& timing) : candidates(keySounds)
{
    auto heard = std::async(std::launch::async, [&] { return standingsOf(candidates); });
    survey = surveyOf(candidates, timing);
    standings = heard.get();
}

Setting::Setting(const Evidence& evidence, std::size_t index, double notesPerSecond)
    : instrument(evidence.candidates[index].instrument),
      note(evidence.survey.situations[index]),
      sound(evidence.survey.sounds[evidence.candidates[index].timbre]),
      stint(evidence.survey.stints[note.stint]),
      part(evidence.survey.parts[stint.part]),
      heard(evidence.isHeard() ? evidence.standings[index] : Standing()),
      // The weights say nothing of charts that are far thinner or thicker than people make them.
      density(std::clamp(notesPerSecond, 1.0, 25.0)),
      share(std::clamp(notesPerSecond / evidence.survey.notesPerSecond, 0.05, 0.8))
{
}

std::span<const PickCue> fittedCues()
{
    return cueTable;
}

} // namespace cw
