#include "ui/editing/step_entry.h"

#include "core/edit/note_editing.h"
#include "core/edit/selecting.h"
#include "core/edit/sound_editing.h"
#include "ui/editing/action_group.h"
#include "ui/session/position_text.h"
#include "ui/session/sound_text.h"

namespace cw {

namespace {

/// The background notes at the cursor, one for each sound.
std::vector<Note> soundsAtCursor(const Session& session)
{
    std::vector<Note> sounds;
    for (const Note& note : session.chart().notes.startingAt(session.cursor())) {
        if (note.lane.isBackground() && note.sounds() &&
            std::ranges::count(sounds, note.sound, &Note::sound) == 0)
            sounds.push_back(note);
    }
    return sounds;
}

/// The keyboard has no ghost note to show what the next one would play.
void sayWhatIsAtCursor(Workbench& workbench)
{
    const Session& session = *workbench.session();
    const auto taken = backgroundNoteToTake(session.chart(), session.cursor(), session.currentSound());
    QStringList names;
    for (const Note& note : soundsAtCursor(session)) {
        const QString name = soundText(session.project().sound(note.sound));
        names += note.sound == taken->sound ? '[' + name + ']' : name;
    }
    const QString place = positionText(session.chart().timing.measures(), session.cursor());
    workbench.showMessage(names.isEmpty() ? place : place + "   " + names.join("  "));
}

void arriveAt(Workbench& workbench, Position position)
{
    Session& session = *workbench.session();
    session.setCursor(position);
    // What comes next must be in sight to be charted.
    session.reveal(position + Position::floorOf(session.view().span() / 3));
    session.reveal(position);
    sayWhatIsAtCursor(workbench);
}

void place(Workbench& workbench, const Note& note)
{
    Session& session = *workbench.session();
    const Tools& tools = workbench.tools();
    Note placed;
    const bool changed = session.edit(Editing::tr("Place note"), [&](Draft& draft) {
        draft.selection = {};
        placed = placeNote(draft, note,
                           tools.takeBackgroundSound ? Placing::TakeBackgroundSound : Placing::KeepOwnSound);
    });
    session.reveal(session.cursor(), note.lane);
    if (!changed || note.isHold())
        return;
    session.audition(placed);
    if (tools.advanceSound && placed.sound == session.currentSound())
        session.setCurrentSound(neighbouringSound(session.project(), placed.sound, 1));
}

} // namespace

void toggleNoteAtCursor(Workbench& workbench, Lane lane)
{
    Session& session = *workbench.session();
    std::vector<Note> there;
    std::ranges::copy_if(session.chart().notes.startingAt(session.cursor()), std::back_inserter(there),
                         [&](const Note& note) { return note.isPlayable() && note.lane == lane; });
    if (there.empty()) {
        place(workbench, {.position = session.cursor(), .lane = lane, .sound = session.currentSound()});
        return;
    }
    session.edit(Editing::tr("Remove"),
                 [&](Draft& draft) { eraseItems(draft, {NoteList(there)}, Erasing::KeepSound); });
    session.reveal(session.cursor(), lane);
}

void endHoldAtCursor(Workbench& workbench, Lane lane)
{
    const Session& session = *workbench.session();
    const auto head = lastNoteBefore(session.chart().notes, session.cursor(), [&](const Note& note) {
        return note.isPlayable() && note.lane == lane;
    });
    if (head)
        place(workbench,
              {.position = head->position, .length = session.cursor() - head->position, .lane = lane});
    else
        workbench.showMessage(
            Editing::tr("This lane has no note before the cursor. Place the hold's head first."));
}

void stepCursor(Workbench& workbench, int direction)
{
    const Session& session = *workbench.session();
    const Measures& measures = session.chart().timing.measures();
    const Grid grid = workbench.tools().grid;
    if (session.here() != session.cursor())
        arriveAt(workbench, session.here());
    else
        arriveAt(workbench, direction > 0 ? grid.after(measures, session.cursor())
                                          : grid.before(measures, session.cursor()));
}

void stepCursorToNotes(Workbench& workbench, int direction)
{
    Session& session = *workbench.session();
    const NoteList& notes = session.chart().notes;
    const Position here = session.here();
    std::optional<Note> next;
    if (direction < 0)
        next = lastNoteBefore(notes, here, [](const Note&) { return true; });
    else if (const auto later = notes.startingAt(here).end(); later != notes.end())
        next = *later;
    if (!next)
        return;
    arriveAt(workbench, next->position);
    session.audition(
        backgroundNoteToTake(session.chart(), next->position, session.currentSound()).value_or(*next));
}

void pickSoundAtCursor(Workbench& workbench, int direction)
{
    Session& session = *workbench.session();
    const std::vector<Note> sounds = soundsAtCursor(session);
    const auto count = std::ssize(sounds);
    if (count == 0)
        return;
    const auto current = std::ranges::find(sounds, session.currentSound(), &Note::sound) - sounds.begin();
    const Note& picked = sounds[(current % count + direction + count) % count];
    session.setCurrentSound(picked.sound);
    session.reveal(picked.position, picked.lane);
    session.audition(picked);
    sayWhatIsAtCursor(workbench);
}

} // namespace cw
