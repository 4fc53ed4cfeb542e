#include "core/slicing/slicing.h"

#include "core/edit/sound_keys.h"
#include "core/edit/sound_ownership.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

/// Well under one sample, and well over the error of adding times up.
constexpr double sameMoment = 5e-6;

SoundSlice asSlice(const Sound& sound)
{
    const auto* slice = std::get_if<SoundSlice>(&sound.source);
    return slice ? *slice : SoundSlice{*sound.fileName()};
}

bool movesWith(const Chart& chart, const Chart& edited)
{
    return chart.id == edited.id || (chart.linked && edited.linked);
}

/// Changes to a chart's notes and to the sound table, gathered so that each is copied once.
class SliceChanges {
public:
    /// `playing` are the notes that may be changed.
    SliceChanges(Draft& draft, const std::vector<Note>& playing)
        : m_draft(draft), m_sounds(*draft.project.sounds), m_isOwned(soundsOwnedBy(draft, NoteList(playing)))
    {
    }

    void add(Note note, Sound sound)
    {
        note.sound = static_cast<SoundId>(m_sounds.size());
        m_sounds.push_back(std::move(sound));
        m_notes.added.push_back(note);
    }
    /// A sound that no other note needs is changed in place, so that no unused one is left behind.
    void setSource(const Note& note, SoundSlice slice)
    {
        Sound sound = m_sounds[note.sound];
        sound.source = std::move(slice);
        if (!m_isOwned[note.sound]) {
            m_notes.removed.push_back(note);
            add(note, std::move(sound));
        } else {
            m_sounds[note.sound] = std::move(sound);
        }
    }
    void remove(const Note& note) { m_notes.removed.push_back(note); }
    void commit()
    {
        if (m_sounds.size() > limits::sounds)
            throw Error("too-many-sounds",
                        say("A song holds at most %1 sounds. Use a coarser grid.", limits::sounds));
        m_draft.project.sounds = std::move(m_sounds);
        m_draft.chart().notes = m_draft.chart().notes.changed(std::move(m_notes));
    }

private:
    Draft& m_draft;
    SoundTable m_sounds;
    std::vector<bool> m_isOwned;
    NoteChanges m_notes;
};

std::vector<Note> notesPlaying(const Draft& draft, const Stem& stem)
{
    std::vector<Note> notes;
    std::ranges::copy_if(draft.chart().notes, std::back_inserter(notes), [&](const Note& note) {
        return playsInPlace(draft.project, draft.chart(), note, stem);
    });
    return notes;
}

Lane unusedColumn(const Chart& chart)
{
    return Lane::background(std::min(chart.notes.backgroundColumns(), limits::backgroundColumns - 1));
}

/// The slices take over from the music, but only in the charts that get them.
void stopPlayingAsMusic(Draft& draft)
{
    std::vector<Chart>& charts = draft.project.charts;
    const bool inAll =
        std::ranges::all_of(charts, [&](const Chart& chart) { return movesWith(chart, draft.chart()); });
    if (inAll)
        draft.project.song.update([](Header& header) { header.erase(Field::Music); });
    for (Chart& chart : charts) {
        if (inAll)
            chart.header.update([](Header& header) { header.erase(Field::Music); });
        else if (movesWith(chart, draft.chart()))
            chart.header.update([](Header& header) { header[Field::Music].clear(); });
    }
}

Note placeWhole(Draft& draft, const Stem& stem, Position position)
{
    if (draft.project.field(draft.chart(), Field::Music) == stem.name)
        stopPlayingAsMusic(draft);
    const double begin = draft.chart().timing.seconds(position) + stem.offsetSeconds;
    const Note note{.position = position,
                    .lane = unusedColumn(draft.chart()),
                    .branch = draft.branch,
                    .sound = draft.project.addSound({SoundSlice{stem.name, begin < 1e-9 ? 0 : begin}})};
    draft.chart().notes = draft.chart().notes.changed({.added = {note}});
    return note;
}

/// The slice that is heard: a file is cut off when its sound is played again.
SoundSlice heardSlice(const Draft& draft, const Note& note, Position until)
{
    SoundSlice slice = asSlice(draft.project.sound(note.sound));
    const Timing& timing = draft.chart().timing;
    for (const Note& later : draft.chart().notes.startingIn({note.position, until})) {
        if (later.sound == note.sound && later.sounds() && later.position > note.position) {
            slice.endSeconds =
                slice.beginSeconds + timing.seconds(later.position) - timing.seconds(note.position);
            break;
        }
    }
    return slice;
}

} // namespace

std::optional<Stem> stemPlayedBy(const Project& project, const Chart& chart, const Note& note)
{
    const Sound& sound = project.sound(note.sound);
    if (!note.sounds() || !sound.fileName())
        return std::nullopt;
    const SoundSlice slice = asSlice(sound);
    return Stem{slice.name, slice.beginSeconds - chart.timing.seconds(note.position)};
}

Stem alignedStem(const Project& project, const Chart& chart, const Stem& stem)
{
    const SoundSource wanted = resolvedSource(SoundFile{stem.name});
    if (const std::string music = project.field(chart, Field::Music);
        resolvedSource(SoundFile{music}) == wanted)
        return {music, chart.musicOffset, stem.lengthSeconds};
    std::vector<bool> isOfFile;
    for (const Sound& sound : *project.sounds)
        isOfFile.push_back(sound.fileName() && resolvedSource(SoundFile{*sound.fileName()}) == wanted);
    std::optional<Stem> first;
    for (const Note& note : chart.notes) {
        if (!note.sounds() || note.sound >= isOfFile.size() || !isOfFile[note.sound])
            continue;
        if (playsInPlace(project, chart, note, stem))
            return stem;
        if (!first)
            first = stemPlayedBy(project, chart, note);
    }
    return first ? Stem{first->name, first->offsetSeconds, stem.lengthSeconds} : stem;
}

bool playsInPlace(const Project& project, const Chart& chart, const Note& note, const Stem& stem)
{
    const std::string* name = project.sound(note.sound).fileName();
    return name && *name == stem.name && note.sounds() &&
           std::abs(stemPlayedBy(project, chart, note)->offsetSeconds - stem.offsetSeconds) < sameMoment;
}

Range rangeOf(const Timing& timing, const Stem& stem)
{
    const auto reachedAt = [&](double seconds) {
        constexpr int parts = 1024;
        const double counts = std::max(0.0, timing.tempoMap().countsAt(seconds));
        const Position whole = Position::floorOf(counts);
        return whole +
               Position::ratio(
                   std::llround(std::ceil(std::min(1.0, counts - whole.toDouble()) * parts - 1e-3)), parts);
    };
    return {reachedAt(-stem.offsetSeconds), reachedAt(stem.lengthSeconds - stem.offsetSeconds)};
}

std::vector<Position> gridCuts(const Timing& timing, const Stem& stem, Grid grid, Range range)
{
    const Range sounding = rangeOf(timing, stem);
    const Range both{std::max(range.begin, sounding.begin), std::min(range.end, sounding.end)};
    std::vector<Position> cuts;
    for (Position line = grid.atOrBefore(timing.measures(), both.begin); line < both.end;
         line = grid.after(timing.measures(), line)) {
        if (cuts.size() >= limits::sounds || timing.measures().at(line) >= limits::measures)
            throw Error("too-many-slices",
                        say("That would make more slices or measures than a song can hold. "
                            "Use a coarser grid or a shorter stem."));
        if (both.contains(line))
            cuts.push_back(line);
    }
    return cuts;
}

std::vector<Position> cutsNear(const Timing& timing, const Stem& stem, Grid grid,
                               std::span<const double> times)
{
    std::vector<Position> cuts;
    for (const double seconds : times)
        cuts.push_back(
            grid.nearest(timing.measures(), timing.tempoMap().countsAt(seconds - stem.offsetSeconds)));
    return cuts;
}

std::size_t sliceStem(Draft& draft, const Stem& stem, std::vector<Position> cuts)
{
    const Timing timing = draft.chart().timing;
    const Range sounding = rangeOf(timing, stem);
    const std::size_t notesBefore = draft.chart().notes.size();
    if (sounding.isEmpty())
        throw Error("stem-outside-song",
                    say("The stem has no sound after the start of the song. Check the file and its offset."),
                    stem.name);
    std::vector<Note> playing = notesPlaying(draft, stem);
    if (playing.empty())
        playing.push_back(placeWhole(draft, stem, sounding.begin));
    std::ranges::sort(cuts);

    SliceChanges changes(draft, playing);
    const Lane column = unusedColumn(draft.chart());
    for (const Note& note : playing) {
        Sound piece = draft.project.sound(note.sound);
        Stem own{stem.name, stem.offsetSeconds, std::min(stem.lengthSeconds, asSlice(piece).endSeconds)};
        const SoundSlice whole = heardSlice(draft, note, rangeOf(timing, own).end);
        const double end = std::min(whole.endSeconds, stem.lengthSeconds) - sameMoment;
        std::vector<std::pair<Position, double>> starts{{note.position, whole.beginSeconds}};
        for (auto cut = std::ranges::upper_bound(cuts, note.position); cut != cuts.end(); ++cut) {
            const double seconds =
                whole.beginSeconds + (timing.seconds(*cut) - timing.seconds(note.position));
            if (seconds >= end)
                break;
            if (seconds > starts.back().second + sameMoment)
                starts.emplace_back(*cut, seconds);
        }
        starts.emplace_back(Position(), whole.endSeconds);
        if (starts.size() > 2)
            changes.setSource(note, {stem.name, whole.beginSeconds, starts[1].second});
        for (std::size_t index = 1; index + 1 < starts.size(); ++index) {
            const Position position = starts[index].first;
            const NoteList::Run there = draft.chart().notes.startingAt(position);
            const bool keepsColumn =
                note.lane.isBackground() && std::ranges::count(there, note.lane, &Note::lane) == 0;
            piece.source = SoundSlice{stem.name, starts[index].second, starts[index + 1].second};
            changes.add({.position = position,
                         .lane = keepsColumn ? note.lane : column,
                         .branch = note.branch,
                         .volume = note.volume},
                        piece);
        }
    }
    changes.commit();
    return draft.chart().notes.size() - notesBefore;
}

bool joinSlices(Draft& draft, const Stem& stem, Position position)
{
    const std::vector<Note> playing = notesPlaying(draft, stem);
    const auto second = std::ranges::find(playing, position, &Note::position);
    if (second == playing.end() || second == playing.begin() || second->lane.isKey())
        return false;
    SoundSlice joined = asSlice(draft.project.sound(second[-1].sound));
    const SoundSlice rest = asSlice(draft.project.sound(second->sound));
    if (std::abs(joined.endSeconds - rest.beginSeconds) > sameMoment)
        return false;
    joined.endSeconds = rest.endSeconds;
    SliceChanges changes(draft, playing);
    changes.setSource(second[-1], joined);
    changes.remove(*second);
    changes.commit();
    return true;
}

} // namespace cw
