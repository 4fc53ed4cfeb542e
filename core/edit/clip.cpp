#include "core/edit/clip.h"

#include "core/edit/images.h"
#include "core/edit/landing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/selecting.h"
#include "core/edit/sound_editing.h"
#include "core/edit/sound_pool.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace cw {

namespace {

std::set<SoundId> soundsUsedBy(const NoteList& notes)
{
    std::unordered_set<SoundId> used;
    for (const Note& note : notes)
        used.insert({note.sound, note.tailSound});
    return {used.begin(), used.end()};
}

/// The draft's id for each sound of the clip, which it is given if it lacks it. Two ids for one file stay two
/// voices where the draft has as many.
std::unordered_map<SoundId, SoundId> adoptSounds(Draft& draft, const Project& clip)
{
    const Project project = draft.project;
    SoundKeys keys;
    std::unordered_map<SoundId, SoundId> ids;
    std::vector<SoundId> foreign;
    const bool isOwnTable = clip.sounds == project.sounds;
    for (const SoundId id : soundsUsedBy(clip.charts.front().notes)) {
        // Slicers hand over placements before their sounds are added, so ids past the table are kept too.
        if (isOwnTable || (clip.sound(id).source == project.sound(id).source && id < project.sounds->size()))
            ids[id] = id;
        else if (clip.sound(id).isDefined())
            foreign.push_back(id);
        else
            ids[id] = noSound;
    }
    std::map<SoundKey, std::vector<SoundId>> known;
    for (auto id = static_cast<SoundId>(project.sounds->size()); !foreign.empty() && id-- > 1;)
        known[keys.of(project, id)].push_back(id);
    std::vector<Sound> added;
    for (const SoundId id : foreign) {
        std::vector<SoundId>& same = known[keys.of(clip, id)];
        if (same.empty()) {
            ids[id] = static_cast<SoundId>(std::max<std::size_t>(project.sounds->size(), 1) + added.size());
            added.push_back(clip.sound(id));
            continue;
        }
        ids[id] = same.back();
        if (same.size() > 1)
            same.pop_back();
    }
    if (!added.empty())
        addSounds(draft, std::move(added));
    return ids;
}

std::vector<Note> arrivingNotes(Draft& draft, const Project& clip, Position offset, Pasting pasting)
{
    const Chart& source = clip.charts.front();
    std::unordered_map<SoundId, SoundId> sounds; // A pattern brings none: each id then gives `noSound`.
    if (pasting != Pasting::Pattern)
        sounds = adoptSounds(draft, clip);
    const auto lanes = matchingLanes(*source.layout, *draft.chart().layout);
    std::vector<Note> notes;
    notes.reserve(source.notes.size());
    for (Note note : source.notes) {
        note.position = note.position + offset;
        note.branch = draft.branch;
        note.sound = sounds[note.sound];
        note.tailSound = sounds[note.tailSound];
        appendInMatchingLane(note, lanes, notes);
    }
    return notes;
}

void pastePattern(Draft& draft, std::vector<Note> notes)
{
    std::erase_if(notes, [](const Note& note) { return note.lane.isBackground(); });
    // Landing first frees the sounds of the notes that were in the way.
    const NoteList landed = replaceNotes(draft, {.added = std::move(notes)});
    SoundPool pool(draft.project, draft.chart().notes);
    NoteChanges changes{landed.toVector(), landed.toVector()};
    for (Note& note : changes.added) {
        if (note.isPlayable())
            note = withSoundOf(note, pool.takeAny(note.position).value_or(note));
    }
    changes.removed = pool.taken(std::move(changes.removed));
    draft.selection.notes = replaceNotes(draft, std::move(changes));
}

/// Removes from the chart what `notes` would play a second time, and returns the sounds that are new.
std::vector<Note> takeOverSounds(Draft& draft, std::vector<Note>& notes)
{
    NoteList& chartNotes = draft.chart().notes;
    std::vector<Note> fresh;
    fresh.reserve(notes.size());
    std::vector<Note> tails;
    std::vector<Note> freedTails;
    SoundPool heads(draft.project, chartNotes);
    for (Note& note : notes) {
        appendTailSoundOf(note, tails);
        if (!note.sounds())
            continue;
        const std::optional<Note> source = heads.takeSame(note, SoundPool::Among::AllLanes);
        if (!source) {
            fresh.push_back(note);
        } else if (note.lane.isBackground()) {
            note = *source; // It is there already, and may be a key note that must stay one.
        } else {
            note = withSoundOf(note, *source);
            appendTailSoundOf(*source, freedTails);
        }
    }
    chartNotes = chartNotes.changed({.removed = heads.taken()});
    addNotes(chartNotes, std::move(freedTails));

    SoundPool pool(draft.project, chartNotes);
    std::ranges::copy_if(tails, std::back_inserter(fresh),
                         [&](const Note& tail) { return !pool.takeSame(tail); });
    chartNotes = chartNotes.changed({.removed = pool.taken()});
    return fresh;
}

/// What cutting `notes` returned to the background.
NoteList soundsLeftByCutting(const NoteList& notes)
{
    std::vector<Note> sounds;
    for (const Note& note : notes) {
        if (note.lane.isKey())
            appendSoundsOf(note, sounds);
    }
    return NoteList(std::move(sounds));
}

/// `leftBehind` are sounds, `offset` earlier, that leave the background if they arrive anew.
std::size_t pasteNotes(Draft& draft, std::vector<Note> notes, Position offset, const NoteList& leftBehind)
{
    std::vector<Note> fresh;
    if (isKeySounded(draft.project, draft.chart()))
        fresh = takeOverSounds(draft, notes);
    SoundPool movable(draft.project, leftBehind);
    SoundPool playing(draft.project, draft.chart().notes);
    for (Note note : fresh) {
        note.position = note.position - offset;
        if (movable.takeSame(note))
            playing.takeSame(note);
    }
    NoteChanges changes{playing.taken(), std::move(notes)};
    const std::size_t gained = fresh.size() - changes.removed.size();
    draft.selection.notes = replaceNotes(draft, std::move(changes));
    return gained;
}

std::vector<Event> pasteEvents(Draft& draft, const Chart& source, Position offset)
{
    std::vector<Event> events = source.timing.events();
    if (events.empty())
        return events;
    ImageTable images(draft.chart());
    for (Event& event : events) {
        event = images.adopt(event, source);
        event.position = event.position + offset;
        event.branch = draft.branch;
    }
    images.storeIn(draft.chart());
    return replaceEvents(draft.chart(), {}, std::move(events));
}

} // namespace

Project clipOf(const Project& project, const Chart& chart, const Selection& items)
{
    Chart copied{.layout = chart.layout,
                 .timing = chart.timing.withEvents(items.events),
                 .notes = items.notes,
                 .soundByBmsId = chart.soundByBmsId,
                 .images = chart.images};
    return {.sounds = project.sounds, .charts = {std::move(copied)}, .folder = project.folder};
}

std::size_t paste(Draft& draft, const Project& clip, Position offset, Pasting pasting)
{
    const Chart& source = clip.charts.front();
    offset = clampedMove(source, everythingIn(source), {offset}).time;
    std::vector<Note> notes = arrivingNotes(draft, clip, offset, pasting);
    draft.selection = {};
    if (pasting == Pasting::Pattern) {
        pastePattern(draft, std::move(notes));
        return 0;
    }
    draft.selection.events = pasteEvents(draft, source, offset);
    return pasteNotes(draft, std::move(notes), offset,
                      pasting == Pasting::Move ? soundsLeftByCutting(source.notes) : NoteList());
}

} // namespace cw
