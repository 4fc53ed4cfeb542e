#pragma once

#include "core/draft/candidate.h"

#include <cmath>

// What can be told of a key sound from the rest of the song. Lanes and columns have no part in it.

namespace cw {

/// All the notes of one sound.
struct SoundTally {
    double notes = 0;
    double onOffbeats = 0;     ///< Half way between two beats.
    double betweenEighths = 0; ///< On sixteenths, triplets and the like.
};

/// All the notes of one part. A row is the notes that start together.
struct PartTally {
    double notes = 0;
    double rows = 0;
    double measures = 0;
    double rhythms = 0; ///< How many of its measures differ in rhythm.
    double onBarLines = 0;
    double reuse = 0;    ///< The mean logarithm of how often its notes' sounds are played.
    double doubling = 0; ///< The mean logarithm of how many parts have its rhythm in a measure.
};

/// The notes of one part in one measure. All but the first three fields are means over them.
struct Stint {
    std::size_t part = 0;
    std::uint64_t rhythm = 0; ///< A hash of its places in the measure.
    double rowsPerSecond = 0;
    double betweenEighths = 0;
    double nextInSeries = 0; ///< The share that play the file or slice after the last one.
    double thickness = 0;    ///< The logarithm of how many notes of the part start together.
    double crowding = 0;     ///< The same, of all parts.
    double routine = 0;      ///< The logarithm of the share of the part's measures with a note at that place.
};

/// Seconds to the neighbouring rows; infinite where there is none.
struct Gaps {
    double before = HUGE_VAL;
    double after = HUGE_VAL;
};

struct Situation {
    std::size_t stint = 0;
    std::int64_t place = 0; ///< Counts since the bar line.
    double notesInMeasure = 0;
    double partsInMeasure = 0;
    double notesAbove = 0;        ///< In its part's chord, if their pitches are known.
    double secondsSinceEntry = 0; ///< Since its part came in after a rest.
    double secondsIntoSong = 0;
    Gaps inSong;
    Gaps inPart;
    Gaps inSound;
};

/// A part that is silent for this long has left, and comes in anew.
inline constexpr double restSeconds = 4;

struct Survey {
    std::vector<SoundTally> sounds;
    std::vector<PartTally> parts;
    std::vector<Stint> stints;         ///< In order of measures.
    std::vector<Situation> situations; ///< One for each candidate.
    double notesPerSecond = 0;
};

/// The candidates of a row must be in order of part and pitch, and there must be some.
[[nodiscard]] Survey surveyOf(const Candidates& candidates, const Timing& timing);

} // namespace cw
