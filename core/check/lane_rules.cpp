#include "core/check/note_fixes.h"
#include "core/check/rules.h"
#include "core/model/text.h"
#include "core/model/translation.h"

// Notes that are in one another's way.

namespace cw {

namespace {

constexpr ProblemKind stackedNotes{"stacked-notes", Severity::Warning};
/// bmson layers notes on purpose, to give one key several sounds.
constexpr ProblemKind layeredNotes{"stacked-notes", Severity::Hint};
constexpr ProblemKind noteInsideHold{"note-inside-hold", Severity::Error};
constexpr ProblemKind noteOnHoldEnd{"note-on-hold-end", Severity::Warning};
constexpr ProblemKind mineOnNote{"mine-on-note", Severity::Warning};

struct LaneState {
    const Note* last = nullptr;    ///< The latest playable note.
    const Note* longest = nullptr; ///< The hold that reaches furthest.
};

void checkMine(const Note& mine, const LaneState& lane, const std::string& laneName, Report& report)
{
    const bool onNote = lane.last && lane.last->position == mine.position;
    if (!onNote && !(lane.longest && mine.position <= lane.longest->end()))
        return;
    report.add(mineOnNote, [&] {
        return findingAt(mine,
                         say("A mine in lane %1 lies on a note or a hold, so hitting the note sets it off. "
                             "Move or remove the mine.",
                             laneName),
                         replacingNotes(say("Remove the mine"), {mine}, {}));
    });
}

void checkPlayable(const Note& note, const LaneState& lane, const Chart& chart, Report& report)
{
    const auto add = [&](const ProblemKind& kind, std::string_view pattern, const Note& spare) {
        report.add(kind, [&] {
            return findingAt(spare, say(pattern, chart.layout->lanes[note.lane.index()].name),
                             clearingKeyNote(spare));
        });
    };
    if (lane.last && lane.last->position == note.position) {
        add(chart.origin->format == "bmson" ? layeredNotes : stackedNotes,
            sayLater("Two notes share lane %1 at one time, and are played as one. Move one to another lane "
                     "or to the "
                     "background."),
            note.length > lane.last->length ? *lane.last : note);
    } else if (lane.longest && note.position < lane.longest->end()) {
        add(noteInsideHold,
            sayLater("A note in lane %1 lies inside a hold, where it cannot be hit. Move it, or shorten the "
                     "hold."),
            note);
    } else if (lane.longest && note.position == lane.longest->end()) {
        add(noteOnHoldEnd,
            sayLater("A note in lane %1 starts just as a hold ends there. Move it, or shorten the hold."),
            note);
    }
}

} // namespace

void checkLanes(const Project& /*project*/, const Chart& chart, Report& report)
{
    std::vector<LaneState> lanes(chart.layout->lanes.size());
    for (const Note& note : chart.notes) {
        if (note.lane.isBackground() || note.lane.index() >= std::ssize(lanes))
            continue;
        LaneState& lane = lanes[note.lane.index()];
        if (note.kind == NoteKind::Mine)
            checkMine(note, lane, chart.layout->lanes[note.lane.index()].name, report);
        if (!note.isPlayable())
            continue;
        checkPlayable(note, lane, chart, report);
        if (!lane.last || lane.last->position != note.position || note.length > lane.last->length)
            lane.last = &note;
        if (note.isHold() && (!lane.longest || note.end() > lane.longest->end()))
            lane.longest = &note;
    }
}

} // namespace cw
