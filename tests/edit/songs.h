#pragma once

#include "core/edit/document.h"
#include "core/edit/sound_difference.h"
#include "tests/support/suite.h"

namespace cw::test {

using Notes = std::vector<Note>;

inline Note key(int lane, std::int64_t count, SoundId sound = noSound, std::int64_t length = 0)
{
    return {.position = Position(count), .length = Position(length), .lane = Lane::key(lane), .sound = sound};
}

inline Note background(int column, std::int64_t count, SoundId sound)
{
    return {.position = Position(count), .lane = Lane::background(column), .sound = sound};
}

inline Note withTail(Note hold, SoundId sound)
{
    hold.tailSound = sound;
    return hold;
}

/// A 6K chart at 120 BPM for each list. Sounds 1 to 3 are a.wav, b.wav and c.wav; 4 is a.wav again, as A.ogg.
inline Project songOf(const std::vector<Notes>& charts)
{
    Project project{
        .sounds = SoundTable{
            {}, {SoundFile{"a.wav"}}, {SoundFile{"b.wav"}}, {SoundFile{"c.wav"}}, {SoundFile{"A.ogg"}}}};
    for (const Notes& notes : charts)
        project.addChart(
            {.layout = *findLayout("6k"), .timing = Timing(120, {}, {}), .notes = NoteList(notes)});
    return project;
}

inline Draft draftOf(const Notes& notes, const Notes& selected = {})
{
    return {.project = songOf({notes}), .selection = {NoteList(selected)}};
}

inline Draft allSelected(const Notes& notes)
{
    return draftOf(notes, notes);
}

inline Notes notesOf(const Draft& draft)
{
    return draft.chart().notes.toVector();
}

inline Notes notesOf(const Document& document, std::size_t chart)
{
    return document.project().charts.at(chart).notes.toVector();
}

inline bool soundTheSame(const Draft& left, const Draft& right)
{
    return soundDifferences(left.project, left.chart(), right.project, right.chart()).empty();
}

} // namespace cw::test
