#include "core/draft/cues.h"

#include <algorithm>
#include <array>
#include <cmath>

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

constexpr std::array cueTable{
    // The part, over the whole song.
    PickCue{"varied rhythm", 0.68, [](In in) { return log(in.part.rhythms / in.part.measures); }},
    PickCue{"measures played", 0.36, [](In in) { return log(in.part.measures); }},
    PickCue{"rows played", -0.15, [](In in) { return log(in.part.rows); }},
    PickCue{"rows played, in a full chart", 0.22,
            [](In in) { return log(in.part.rows) * log(2 * in.share / (1 - in.share)); }},
    PickCue{"reused sounds", -0.08, [](In in) { return in.part.reuse; }},
    PickCue{"keeps to bar lines", -0.65, [](In in) { return in.part.onBarLines / in.part.notes; }},
    PickCue{"doubles another part", -0.41, [](In in) { return in.part.doubling; }},
    // The part in this measure.
    PickCue{"chords", -0.29, [](In in) { return in.stint.thickness; }},
    PickCue{"covered by others", -0.33, [](In in) { return in.stint.crowding; }},
    PickCue{"off the eighths", -0.36, [](In in) { return in.stint.betweenEighths; }},
    PickCue{"slices in series", -0.46, [](In in) { return in.stint.nextInSeries; }},
    PickCue{"its usual rhythm", -0.14, [](In in) { return in.stint.routine; }},
    PickCue{"long since its entry", -0.12, [](In in) { return log(2 + in.note.secondsSinceEntry); }},
    PickCue{"notes in the measure", -0.23, [](In in) { return log(in.note.notesInMeasure); }},
    PickCue{"parts in the measure", -0.35, [](In in) { return log(in.note.partsInMeasure); }},
    // The sound.
    PickCue{"times played", -0.15, [](In in) { return log(in.sound.notes); }},
    PickCue{"ticks on offbeats", -0.39, [](In in) { return habitOf(in.sound, in.sound.onOffbeats); }},
    PickCue{"ticks on sixteenths", -0.53, [](In in) { return habitOf(in.sound, in.sound.betweenEighths); }},
    // The note.
    PickCue{"backbeat", 0.17,
            [](In in) { return in.note.place % (2 * countsPerBeat) == countsPerBeat ? 1.0 : 0; }},
    PickCue{"under the top voice", -0.20, [](In in) { return std::min(in.note.notesAbove, 3.0); }},
    PickCue{"room before", 0.11, [](In in) { return roomOf(in.note.inSong.before); }},
    PickCue{"room after", 0.13, [](In in) { return roomOf(in.note.inSong.after); }},
    PickCue{"quick, in a dense chart", 0.29,
            [](In in) { return hasteOf(in.note.inPart) * log(in.density / 6); }},
    // The instrument.
    PickCue{"kick", 0.74, isA<Kick>},
    PickCue{"snare", -0.25, isA<Snare>},
    PickCue{"hi-hat", -0.69, isA<HiHat>},
    PickCue{"cymbal", 0.11, isA<Cymbal>},
    PickCue{"percussion", 0.20, isA<Percussion>},
    PickCue{"bass", -1.00, isA<Bass>},
    PickCue{"lead", 0.52, isA<Lead>},
    PickCue{"keys", 0.73, isA<Keys>},
    PickCue{"pad", -0.43, isA<Pad>},
    PickCue{"voice", 0.26, isA<Voice>},
    PickCue{"effect", -0.14, isA<Effect>},
    PickCue{"scratch", -0.05, isA<Scratch>},
    PickCue{"guitar", -0.02, isA<Guitar>},
    PickCue{"synth", 0.54, isA<Synth>},
    PickCue{"backing", -0.13, isA<Backing>},
};

} // namespace

Setting::Setting(const Survey& survey, const Candidates& candidates, std::size_t index, double notesPerSecond)
    : instrument(candidates[index].instrument),
      note(survey.situations[index]),
      sound(survey.sounds[candidates[index].timbre]),
      stint(survey.stints[note.stint]),
      part(survey.parts[stint.part]),
      // The weights say nothing of charts that are far thinner or thicker than people make them.
      density(std::clamp(notesPerSecond, 1.0, 25.0)),
      share(std::clamp(notesPerSecond / survey.notesPerSecond, 0.05, 0.8))
{
}

std::span<const PickCue> fittedCues()
{
    return cueTable;
}

} // namespace cw
