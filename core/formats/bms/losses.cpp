#include "core/formats/bms/losses.h"

#include "core/model/text.h"

#include <array>

namespace cw::bms {

namespace {

struct LossText {
    std::string_view code;
    std::string_view pattern; ///< %1 is the count, and %2 the detail.
};

/// In the order of `Loss`.
constexpr auto lossTexts = std::to_array<LossText>({
    {"note-volume", "BMS has no note volume, so notes play at full volume (%1 of them)."},
    {"layered-notes",
     "BMS has one note on a lane at a time. The sounds of layered notes go to the background "
     "(%1 of them)."},
    {"overlapping-holds", "In BMS a hold must end before the next in its lane starts, so holds are shortened "
                          "(%1 of them)."},
    {"hold-style", "BMS has one hold style for a whole chart, so holds lose their own (%1 of them)."},
    {"tail-sound", "In BMS a hold cannot end with the sound that it starts with. That sound goes to the "
                   "background (holds: %1)."},
    {"mine-damage", "BMS counts a mine's damage in halves of a percent, so it is rounded (mines: %1)."},
    {"mine-sound", "BMS mines have no sound of their own (mines with one: %1)."},
    {"lane-without-channel",
     "BMS has no channel for lanes such as %2. Their notes (%1) are left out, and their "
     "sounds go to the background."},
    {"layout", "%2"},
    {"rounded-positions", "Positions too fine for a BMS line move by a microsecond or so (%1 of them)."},
    {"too-many-measures", "BMS ends with measure 999. What lies beyond it is left out (items: %1)."},
    {"too-many-sounds", "BMS has 3,843 sounds at most. Those beyond that are left out (%1 of them)."},
    {"too-many-values",
     "BMS has 3,843 tempos, stops, scroll factors or images at most. Events beyond that are "
     "left out (%1 of them)."},
    {"sound-not-a-file",
     "BMS plays whole files only, so slices and MIDI voices such as %2 fall silent (%1 of "
     "them)."},
    {"music", "BMS has no music track, so %2 is left out. Place it as a background note to keep it."},
    {"line-break", "A BMS header has one line, so line breaks become spaces, as in %2."},
    {"bookmarks", "BMS has no bookmarks (%1 here). A project file keeps them."},
    {"sound-groups", "BMS has no groups or colours for sounds (%1 have one). A project file keeps them."},
    {"removed-measures",
     "Hidden branches or unknown channels had lines in measures that are gone (%1 of them)."},
    {"loose-ends",
     "Halves of long notes, which other branches may complete, are in the way and are removed (%1 "
     "of them)."},
    {"hidden-long-notes", "The file goes from #LNTYPE 2 to #LNTYPE 1, which changes the long notes of hidden "
                          "branches (lines: %1)."},
    {"undecodable-text",
     "The file must become UTF-8 to hold its new text, and bytes that were not valid %2 are "
     "replaced. Reopen it with the right encoding first."},
    {"reads-back-differently",
     "Read back, the file differs from the chart (notes and events: %1). A branch may "
     "stand over shared objects there."},
});

} // namespace

void Losses::add(Loss loss, std::optional<Position> position, std::string_view detail)
{
    if (Tally& tally = m_tallies[loss]; ++tally.count == 1)
        tally = {1, position, std::string(detail)};
}

Diagnostic Losses::describe(Loss loss, const Measures& measures) const
{
    const Tally& tally = m_tallies.at(loss);
    const LossText& text = lossTexts.at(static_cast<std::size_t>(loss));
    return {.code = std::string(text.code),
            .message = say(text.pattern, tally.count, tally.detail),
            .measure = tally.position ? std::optional(measures.at(*tally.position)) : std::nullopt,
            .position = tally.position};
}

Diagnostics Losses::list(const Measures& measures) const
{
    Diagnostics all;
    for (const auto& [loss, tally] : m_tallies)
        all.push_back(describe(loss, measures));
    return all;
}

} // namespace cw::bms
