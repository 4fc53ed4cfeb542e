#include "core/edit/selecting.h"

#include "core/edit/landing.h"
#include "core/edit/sound_keys.h"
#include "core/model/grid.h"

namespace cw {

NoteType typeOf(const Note& note)
{
    if (note.kind != NoteKind::Normal)
        return note.kind == NoteKind::Mine ? NoteType::Mine : NoteType::Invisible;
    if (note.lane.isBackground())
        return NoteType::Background;
    return note.isHold() ? NoteType::Hold : NoteType::Tap;
}

NoteList notesMatching(const Project& project, const Chart& chart, const NoteList& notes,
                       const NoteFilter& filter)
{
    SoundKeys keys;
    std::set<SoundKey> wanted;
    for (const SoundId sound : filter.sounds.value_or(std::set<SoundId>()))
        wanted.insert(keys.of(project, sound));
    // Ids that nothing defines are told apart, since each may yet get a source of its own.
    const auto playsWanted = [&](SoundId sound) {
        const SoundKey key = keys.of(project, sound);
        return key == silence ? filter.sounds->contains(sound) || filter.sounds->contains(noSound)
                              : wanted.contains(key);
    };
    NoteList::Builder matching;
    for (const Note& note : notes) {
        if ((!filter.lanes || filter.lanes->contains(note.lane.isKey() ? note.lane : Lane::background())) &&
            (!filter.types || filter.types->contains(typeOf(note))) &&
            (!filter.sounds || (note.kind != NoteKind::Mine && playsWanted(note.sound))) &&
            (!filter.noteValue || filter.noteValue == noteValue(chart.timing.measures(), note.position)))
            matching.append(note);
    }
    return matching.finish();
}

Selection everythingIn(const Chart& chart)
{
    return {chart.notes, chart.timing.events()};
}

Selection everythingIn(const Chart& chart, Range range)
{
    NoteList::Builder notes;
    for (const Note& note : chart.notes.startingIn(range))
        notes.append(note);
    const std::span<const Event> events = chart.timing.eventsIn(range);
    return {notes.finish(), {events.begin(), events.end()}};
}

Selection inverseOf(const Chart& chart, const Selection& selection)
{
    return {chart.notes.changed({.removed = selection.notes.toVector()}),
            eventsWithout(chart.timing.events(), selection.events)};
}

std::optional<Note> lastNoteBefore(const NoteList& notes, Position position,
                                   const std::function<bool(const Note&)>& suits)
{
    std::optional<Note> last;
    for (Position stride(countsPerMeasure); !last && position > Position(); stride = stride + stride) {
        for (const Note& note : notes.startingIn({position - stride, position})) {
            if (suits(note))
                last = note;
        }
        position = position - stride;
    }
    return last;
}

std::set<SoundId> soundsOf(const NoteList& notes)
{
    std::set<SoundId> sounds;
    for (const Note& note : notes) {
        if (note.kind != NoteKind::Mine)
            sounds.insert(note.sound);
    }
    return sounds;
}

} // namespace cw
