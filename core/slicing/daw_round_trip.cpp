#include "core/slicing/daw_round_trip.h"

#include "core/audio/audible.h"
#include "core/audio/overlap.h"
#include "core/edit/sound_editing.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace cw {

namespace {

/// A DAW that ignores the file's tempo most likely has this one.
constexpr double sheetBpm = 120;
constexpr double sheetBeatSeconds = 60 / sheetBpm;
/// Durations are whole ticks, so that they come back from the file as they went in.
constexpr double sheetTicksPerSecond = 960 / sheetBeatSeconds;
constexpr int quietestHeard = 8; // 72 dB under full scale, which is above dither.

/// Voices that are the same in a sheet.
using SheetKey = std::pair<std::string, MidiVoice>;

SheetKey sheetKeyOf(const Sound& sound)
{
    MidiVoice voice = *sound.voice();
    voice.durationSeconds =
        std::max(2.0, std::round(voice.durationSeconds * sheetTicksPerSecond)) / sheetTicksPerSecond;
    return {sound.group, voice};
}

/// Each voice's part of the render, without the silence at its end.
std::map<MidiVoice, std::map<std::string, SoundSlice>> cutRender(const Project& sheet,
                                                                 const std::string& name, const Clip& render)
{
    const Chart& chart = sheet.charts.front();
    std::map<MidiVoice, std::map<std::string, SoundSlice>> slices;
    double released = 0;
    for (auto note = chart.notes.begin(); note != chart.notes.end(); ++note) {
        const auto [group, voice] = sheetKeyOf(sheet.sound(note->sound));
        const double begin = chart.timing.seconds(note->position);
        if (begin < released)
            throw Error("not-a-note-sheet", say("The notes of that MIDI file overlap. Pick the note sheet "
                                                "that was exported for the DAW."));
        if (begin >= render.seconds())
            throw Error(
                "render-too-short",
                say("The render ends before the sheet's last note, at %1 s. Render all of it, at %2 BPM.",
                    chart.timing.seconds(chart.notes.reach()), sheetBpm),
                name);
        released = begin + voice.durationSeconds;
        const double end = std::next(note) == chart.notes.end()
                               ? released + sheetTailSeconds
                               : chart.timing.seconds(std::next(note)->position);
        slices[voice][group] = {name, begin,
                                begin + audibleSeconds(render.between(begin, end), quietestHeard)};
    }
    if (audibleSeconds(render, quietestHeard) > released + 5 * sheetTailSeconds)
        throw Error("render-too-long",
                    say("The render still sounds long after the sheet's last note. Render the sheet alone, "
                        "from its start, at %1 BPM.",
                        sheetBpm),
                    name);
    return slices;
}

} // namespace

Project noteSheet(const Project& project, std::span<const NoteList> notes)
{
    std::set<SheetKey> voices;
    for (const NoteList& list : notes) {
        const std::vector<std::size_t> uses = countSoundUses(project, list);
        for (SoundId id = 0; id < uses.size(); ++id) {
            if (uses[id] > 0 && project.sound(id).voice())
                voices.insert(sheetKeyOf(project.sound(id)));
        }
    }
    if (voices.empty())
        throw Error("no-voices", say("None of these notes has a MIDI voice."));
    SoundTable sounds(1);
    NoteList::Builder sheet;
    std::int64_t beat = 0;
    for (const auto& [group, voice] : voices) {
        sheet.append(
            {.position = Position(beat * countsPerBeat), .sound = static_cast<SoundId>(sounds.size())});
        sounds.push_back({voice, group});
        beat += std::llround(std::ceil((voice.durationSeconds + sheetTailSeconds) / sheetBeatSeconds));
        if (static_cast<double>(beat) * sheetBeatSeconds > limits::soundSeconds)
            throw Error(
                "sheet-too-long",
                say("These %1 voices would take over an hour to play. Select one track's notes at a time.",
                    voices.size()));
    }
    return projectOf({.header = Header{{Field::Title, "Note sheet"}},
                      .timing = Timing(sheetBpm, {}, {}),
                      .notes = sheet.finish()},
                     std::move(sounds));
}

VoiceSwap swapVoicesForRender(Draft& draft, const Project& sheet, const std::string& renderName,
                              const Clip& render)
{
    const auto slices = cutRender(sheet, renderName, render);
    SoundTable sounds = *draft.project.sounds;
    std::map<SoundId, double> lengths;
    VoiceSwap swap;
    for (SoundId id = 0; id < sounds.size(); ++id) {
        if (!sounds[id].voice())
            continue;
        const auto [group, voice] = sheetKeyOf(sounds[id]);
        const auto byGroup = slices.find(voice);
        // A track with no name comes back from the file under its instrument's.
        if (byGroup == slices.end() || !(byGroup->second.contains(group) || group.empty()))
            continue;
        const SoundSlice& slice = group.empty() ? byGroup->second.begin()->second : byGroup->second.at(group);
        if (slice.endSeconds > slice.beginSeconds) {
            sounds[id].source = slice;
            lengths[id] = slice.endSeconds - slice.beginSeconds;
        } else {
            ++swap.silent;
        }
    }
    swap.swapped = lengths.size();
    if (swap.swapped == 0)
        throw Error(
            "nothing-to-swap",
            swap.silent > 0
                ? say("The render is silent. Render the sheet again.")
                : say("This song has none of the sheet's voices. Export a new note sheet, and render that."));
    draft.project.sounds = std::move(sounds);
    for (std::size_t chart = 0; chart < draft.project.charts.size(); ++chart)
        giveOverlapsExtraIds(draft.project, chart, [&](SoundId id, double seconds) {
            return lengths.contains(id) && seconds < lengths.at(id);
        });
    return swap;
}

} // namespace cw
