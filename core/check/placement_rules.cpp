#include "core/check/note_fixes.h"
#include "core/check/rules.h"
#include "core/edit/landing.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/model/grid.h"
#include "core/model/text.h"

#include <algorithm>

// Where the playable notes stand.

namespace cw {

namespace {

constexpr ProblemKind noNotes{"no-notes", Severity::Warning};
constexpr ProblemKind noteInMeasureZero{"note-in-measure-zero", Severity::Hint};
constexpr ProblemKind emptyHold{"empty-hold", Severity::Warning};
constexpr ProblemKind offGrid{"off-grid", Severity::Hint};

constexpr double shortestHoldSeconds = 0.001;
constexpr Grid finestUsualGrid{192};

bool isOnSomeGrid(const Measures& measures, Position position)
{
    return noteValue(measures, position) <= finestUsualGrid.division ||
           measures.slotOf(position).slotCount <= finestUsualGrid.division;
}

Finding offGridFinding(const Chart& chart, const Note& note)
{
    Note snapped = note;
    snapped.position = finestUsualGrid.nearest(chart.timing.measures(), note.position.toDouble());
    if (note.isHold())
        snapped.length = std::max(Position(), note.end() - snapped.position);
    Finding finding =
        findingAt(note, say("A note in lane %1 is on no grid as coarse as 1/192. Snap it, unless "
                            "that is where the music has it.",
                            chart.layout->lanes[note.lane.index()].name));
    // Moving a note that sounds would change the music.
    if (!note.sounds())
        finding.fix = replacingNotes("Snap to 1/192", {note}, {snapped});
    return finding;
}

Finding emptyHoldFinding(const Chart& chart, const Note& note)
{
    std::vector<Note> after{resizedNote(note, HoldEnd::Tail, -note.length)};
    appendTailSoundOf(note, after);
    return findingAt(note,
                     say("A hold in lane %1 lasts under a millisecond. Lengthen it, or make it a tap.",
                         chart.layout->lanes[note.lane.index()].name),
                     replacingNotes("Make it a tap", {note}, std::move(after)));
}

const Note* firstPlayable(const NoteList::Run& notes)
{
    const auto found = std::ranges::find_if(notes, &Note::isPlayable);
    return found == notes.end() ? nullptr : &*found;
}

const Note* firstPlayableOfMeasureZero(const Chart& chart)
{
    return firstPlayable(chart.notes.startingIn(chart.timing.measures().range(0)));
}

void leadIn(Draft& draft)
{
    if (firstPlayableOfMeasureZero(draft.chart()))
        insertMeasures(draft, 0, 1);
}

} // namespace

void checkPlacement(const Project& /*project*/, const Chart& chart, Report& report)
{
    if (!firstPlayable({chart.notes.begin(), chart.notes.end()})) {
        report.add(noNotes,
                   [] { return Finding{"The chart has nothing to play. Put notes in its key lanes."}; });
        return;
    }
    if (const Note* early = firstPlayableOfMeasureZero(chart)) {
        report.add(noteInMeasureZero, [&] {
            return findingAt(*early,
                             "Notes in the first measure leave no time to get ready. Start a measure later.",
                             Fix{"Insert a measure before", leadIn});
        });
    }
    for (const Note& note : chart.notes) {
        if (note.isPlayable() && !isOnSomeGrid(chart.timing.measures(), note.position))
            report.add(offGrid, [&] { return offGridFinding(chart, note); });
        if (note.isHold() &&
            chart.timing.seconds(note.end()) - chart.timing.seconds(note.position) < shortestHoldSeconds)
            report.add(emptyHold, [&] { return emptyHoldFinding(chart, note); });
    }
}

} // namespace cw
