#include "core/voices/voice_editing.h"

#include "core/edit/sound_ownership.h"
#include "core/model/input_limits.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cw {

namespace {

/// Finds a group's voice in a copy of the sound table, or adds it.
class VoiceTable {
public:
    explicit VoiceTable(SoundTable sounds) : m_sounds(std::move(sounds))
    {
        m_sounds.resize(std::max<std::size_t>(m_sounds.size(), 1));
        for (SoundId id = 1; id < m_sounds.size(); ++id) {
            if (const MidiVoice* voice = m_sounds[id].voice())
                m_ids.try_emplace({*voice, m_sounds[id].group}, id);
        }
    }

    /// `like` gives the group and the colour.
    SoundId idOf(const MidiVoice& voice, const Sound& like)
    {
        const auto [entry, isNew] =
            m_ids.try_emplace({voice, like.group}, static_cast<SoundId>(m_sounds.size()));
        if (isNew)
            m_sounds.push_back({voice, like.group, like.colour});
        return entry->second;
    }
    [[nodiscard]] SoundTable& sounds() { return m_sounds; }

private:
    SoundTable m_sounds;
    std::map<std::pair<MidiVoice, std::string>, SoundId> m_ids;
};

void revoiceSelection(Draft& draft, const std::function<std::optional<MidiVoice>(const Sound&)>& voiceFor)
{
    const std::vector<bool> owned = soundsOwnedBy(draft, draft.selection.notes);
    SoundTable sounds = *draft.project.sounds;
    std::vector<std::pair<Note, MidiVoice>> moving;
    for (const Note& note : draft.selection.notes) {
        const Sound& sound = draft.project.sound(note.sound);
        const std::optional<MidiVoice> voice = voiceFor(sound);
        if (!voice || sound.source == SoundSource(*voice) || note.kind == NoteKind::Mine)
            continue;
        // In place where that is safe, or trying out pitches would leave an unused sound behind for each.
        if (sound.voice() && owned[note.sound])
            sounds[note.sound].source = *voice;
        else
            moving.emplace_back(note, *voice);
    }
    VoiceTable table(std::move(sounds));
    NoteChanges changes;
    for (const auto& [note, voice] : moving) {
        changes.removed.push_back(note);
        changes.added.emplace_back(note).sound = table.idOf(voice, draft.project.sound(note.sound));
    }
    draft.chart().notes = draft.chart().notes.changed(changes);
    draft.selection.notes = draft.selection.notes.changed(changes);
    draft.project.sounds = std::move(table.sounds());
}

} // namespace

void changeSelectedVoices(Draft& draft, const VoiceChange& change)
{
    revoiceSelection(draft, [&](const Sound& sound) -> std::optional<MidiVoice> {
        if (!sound.voice())
            return std::nullopt;
        MidiVoice voice = *sound.voice();
        change(voice);
        return voice;
    });
}

void giveSelectionVoice(Draft& draft, const MidiVoice& voice)
{
    revoiceSelection(draft, [&](const Sound& sound) { return sound.voice() ? *sound.voice() : voice; });
}

void addMidiTracks(Draft& draft, const Project& imported)
{
    const Chart& source = imported.charts.front();
    Chart& chart = draft.chart();
    if (chart.notes.empty() && chart.timing.events().empty() &&
        draft.project.field(chart, Field::Music).empty())
        chart.timing = source.timing;
    const bool hasOwnTiming = chart.timing != source.timing;
    const int firstColumn = chart.notes.backgroundColumns();
    VoiceTable table(*draft.project.sounds);
    std::vector<Note> notes = source.notes.toVector();
    for (Note& note : notes) {
        const Sound& sound = imported.sound(note.sound);
        MidiVoice voice = *sound.voice();
        if (hasOwnTiming) {
            const double end = source.timing.tempoMap().countsAt(source.timing.seconds(note.position) +
                                                                 voice.durationSeconds);
            const double seconds =
                chart.timing.seconds(Position::floorOf(end + 0.5)) - chart.timing.seconds(note.position);
            voice.durationSeconds =
                std::clamp(std::round(seconds * 1000) / 1000, 0.001, limits::soundSeconds);
        }
        note.sound = table.idOf(voice, sound);
        note.lane =
            Lane::background(std::min(firstColumn + note.lane.index(), limits::backgroundColumns - 1));
        note.branch = draft.branch;
    }
    draft.project.sounds = std::move(table.sounds());
    draft.selection = {.notes = NoteList(notes)};
    chart.notes = chart.notes.changed({.added = std::move(notes)});
}

} // namespace cw
