#include "core/check/note_fixes.h"
#include "core/check/rules.h"
#include "core/edit/landing.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/model/grid.h"
#include "core/model/text.h"
#include "core/storage/format_registry.h"

#include <algorithm>

// Where the playable notes stand.

namespace cw {

namespace {

constexpr ProblemKind noNotes{"no-notes", Severity::Warning};
constexpr ProblemKind noteInMeasureZero{"note-in-measure-zero", Severity::Hint};
constexpr ProblemKind emptyHold{"empty-hold", Severity::Warning};
constexpr ProblemKind offGrid{"off-grid", Severity::Hint};

constexpr double leadInSeconds = 2;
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
        finding.fix = replacingNotes(say("Snap to 1/192"), {note}, {snapped});
    return finding;
}

Finding emptyHoldFinding(const Chart& chart, const Note& note)
{
    std::vector<Note> after{resizedNote(note, HoldEnd::Tail, -note.length)};
    appendTailSoundOf(note, after);
    return findingAt(note,
                     say("A hold in lane %1 lasts under a millisecond. Lengthen it, or make it a tap.",
                         chart.layout->lanes[note.lane.index()].name),
                     replacingNotes(say("Make it a tap"), {note}, std::move(after)));
}

const Note* firstPlayable(const NoteList::Run& notes)
{
    const auto found = std::ranges::find_if(notes, &Note::isPlayable);
    return found == notes.end() ? nullptr : &*found;
}

/// Music that starts well before measure 0 is a lead-in too.
const Note* noteWithoutLeadIn(const Chart& chart)
{
    const Note* first = firstPlayable(chart.notes.startingIn(chart.timing.measures().range(0)));
    const bool isLedIn = first && chart.musicOffset > 0 &&
                         chart.musicOffset + chart.timing.seconds(first->position) >= leadInSeconds;
    return isLedIn ? nullptr : first;
}

void addLeadIn(Draft& draft)
{
    const Note* first = noteWithoutLeadIn(draft.chart());
    if (!first)
        return;
    const Position position = first->position;
    const double before = draft.chart().timing.seconds(position);
    insertMeasures(draft, 0, 1, warpAnyOrigin);
    // The music moves with the notes.
    if (Chart& chart = draft.chart(); !isKeySounded(draft.project, chart))
        chart.musicOffset -= chart.timing.seconds(position + Position(countsPerMeasure)) - before;
}

} // namespace

void checkPlacement(const Project& /*project*/, const Chart& chart, Report& report)
{
    if (!firstPlayable({chart.notes.begin(), chart.notes.end()})) {
        report.add(noNotes,
                   [] { return Finding{say("The chart has nothing to play. Put notes in its key lanes.")}; });
        return;
    }
    if (const Note* early = noteWithoutLeadIn(chart)) {
        report.add(noteInMeasureZero, [&] {
            return findingAt(
                *early, say("Notes in the first measure leave no time to get ready. Start a measure later."),
                Fix{say("Insert a measure before"), addLeadIn});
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
