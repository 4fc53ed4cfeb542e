#pragma once

#include "core/formats/common/tally.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw::bms {

/// All that a BMS file cannot hold.
namespace loss {

inline constexpr Finding volume{"note-volume",
                                sayLater("BMS has no note volume, so notes play at full volume (%1).")};
inline constexpr Finding layered{
    "layered-notes",
    sayLater(
        "BMS has one note on a lane at a time, so the sounds of layered notes go to the background (%1).")};
inline constexpr Finding overlappingHolds{
    "overlapping-holds",
    sayLater("In BMS a hold must end before the next in its lane starts, so holds are shortened (%1).")};
inline constexpr Finding holdStyle{
    "hold-style", sayLater("BMS has one hold style for a whole chart, so holds lose their own (%1).")};
inline constexpr Finding tailSound{"tail-sound",
                                   sayLater("In BMS a hold cannot end with the sound that it starts "
                                            "with, so such ends sound in the background (%1).")};
inline constexpr Finding mineDamage{
    "mine-damage", sayLater("BMS counts damage in halves of a percent, so that of mines is rounded (%1).")};
inline constexpr Finding mineSound{
    "mine-sound", sayLater("BMS mines have no sound of their own, so mines lose theirs (%1).")};
inline constexpr Finding lane{
    "lane-without-channel",
    sayLater("BMS has no channel for these lanes, so their notes are left out and their "
             "sounds go to the background: %1.")};
inline constexpr Finding layout{"layout", "%1"};
inline constexpr Finding rounded{
    "rounded-positions",
    sayLater("Positions that are too fine for a BMS line move by about a microsecond (%1).")};
inline constexpr Finding tooLong{
    "too-many-measures", sayLater("BMS ends with measure 999, so what lies beyond it is left out (%1).")};
inline constexpr Finding tooManySounds{
    "too-many-sounds", sayLater("BMS has 3,843 sounds at most, so the others are left out (%1).")};
inline constexpr Finding tooManyValues{
    "too-many-values", sayLater("BMS has 3,843 tempos, stops, scroll factors or images at most, so "
                                "events with others are left out (%1).")};
inline constexpr Finding notAFile{
    "sound-not-a-file",
    sayLater("BMS plays whole files only, so these slices and MIDI voices fall silent: %1.")};
inline constexpr Finding music{
    "music",
    sayLater("BMS has no music track, so %1 is left out. Place it as a background note to keep it.")};
inline constexpr Finding lineBreak{
    "line-break", sayLater("A BMS header has one line, so line breaks become spaces in %1.")};
inline constexpr Finding bookmark{
    "bookmarks", sayLater("BMS has no bookmarks, so they are left out (%1). A project file keeps them.")};
inline constexpr Finding removedMeasures{
    "removed-measures",
    sayLater("Lines of hidden branches or unknown channels go with the measures that were removed (%1).")};
inline constexpr Finding looseEnds{
    "loose-ends",
    sayLater(
        "Halves of long notes, which other branches may complete, are in the way and are removed (%1).")};
inline constexpr Finding hiddenRuns{
    "hidden-long-notes", sayLater("The file goes from #LNTYPE 2 to #LNTYPE 1, which changes the long notes "
                                  "in lines of hidden branches (%1).")};
inline constexpr Finding undecodable{
    "undecodable-text", sayLater("The file must become UTF-8 to hold its new text, and bytes that were "
                                 "not valid %1 are replaced. Reopen it with the right encoding first.")};
inline constexpr Finding readsBackDifferently{
    "reads-back-differently", sayLater("Read back, the file has other notes or events than the chart "
                                       "(%1). A branch may stand over shared ones there.")};

} // namespace loss

[[nodiscard]] inline bool hasLoss(const Tally& losses, const Finding& finding)
{
    return std::ranges::count(losses.diagnostics(), finding.code, &Diagnostic::code) > 0;
}

} // namespace cw::bms
