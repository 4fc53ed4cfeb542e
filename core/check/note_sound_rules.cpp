#include "core/check/note_fixes.h"
#include "core/check/rules.h"
#include "core/edit/note_editing.h"
#include "core/edit/sound_editing.h"
#include "core/edit/sound_keys.h"
#include "core/model/bms_ids.h"
#include "core/model/text.h"

// What the notes play.

namespace cw {

namespace {

constexpr ProblemKind silentNote{"silent-note", Severity::Warning};
constexpr ProblemKind undefinedSound{"undefined-sound", Severity::Warning};
constexpr ProblemKind doubledSound{"doubled-sound", Severity::Warning};

Finding silentNoteFinding(const Chart& chart, const Note& note)
{
    Finding finding =
        findingAt(note, say("A note in lane %1 has no sound, in a chart that is made of its notes' "
                            "sounds. Give it one.",
                            chart.layout->lanes[note.lane.index()].name));
    if (const auto spare = backgroundNoteToTake(chart, note.position, noSound)) {
        Note sounding = note;
        sounding.sound = spare->sound;
        sounding.volume = spare->volume;
        finding.fix = replacingNotes(say("Take a background sound"), {note, *spare}, {sounding});
    }
    return finding;
}

void checkSilentNotes(const Project& project, const Chart& chart, Report& report)
{
    if (!isKeySounded(project, chart))
        return;
    for (const Note& note : chart.notes) {
        if (note.isPlayable() && note.sound == noSound)
            report.add(silentNote, [&] { return silentNoteFinding(chart, note); });
    }
}

void checkUndefinedSounds(const Project& project, const Chart& chart, Report& report)
{
    std::vector<std::size_t> uses = countSoundUses(project, chart.notes);
    const BmsIds ids(chart);
    for (const Note& note : chart.notes) {
        for (const SoundId id : {note.sound, note.tailSound}) {
            if (id >= uses.size() || uses[id] == 0 || project.sound(id).isDefined())
                continue;
            const std::size_t count = std::exchange(uses[id], 0);
            report.add(undefinedSound, [&] {
                const std::string name = ids.of(id).empty() ? say("Sound %1", id) : "#WAV" + ids.of(id);
                return Finding{
                    say("%1 is not defined, so its notes (%2) are silent. Give it a file in the sound "
                        "list, or give them another sound.",
                        name, count),
                    note.position, note.lane, id};
            });
        }
    }
}

Finding doubledSoundFinding(const Project& project, const Note& note)
{
    Finding finding =
        findingAt(note, say("\"%1\" starts twice at once, which is wasted or twice as loud. Remove "
                            "one of the notes, unless that is meant.",
                            project.sound(note.sound).displayName()));
    if (note.lane.isBackground())
        finding.fix = replacingNotes(say("Remove the second note"), {note}, {});
    return finding;
}

void checkDoubledSounds(const Project& project, const Chart& chart, Report& report)
{
    SoundKeys keys;
    std::vector<const Note*> lastOfKey;
    for (const Note& note : chart.notes) {
        const SoundKey key = note.sounds() ? keys.of(project, note.sound) : silence;
        if (key == silence)
            continue;
        lastOfKey.resize(keys.size());
        const Note* last = std::exchange(lastOfKey[key], &note);
        if (last && last->position == note.position)
            report.add(doubledSound, [&] { return doubledSoundFinding(project, note); });
    }
}

} // namespace

void checkNoteSounds(const Project& project, const Chart& chart, Report& report)
{
    checkSilentNotes(project, chart, report);
    checkUndefinedSounds(project, chart, report);
    checkDoubledSounds(project, chart, report);
}

} // namespace cw
