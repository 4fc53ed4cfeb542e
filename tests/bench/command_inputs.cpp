#include "tests/bench/command_inputs.h"

#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"
#include "core/storage/save_project.h"
#include "tests/bench/import_texts.h"

#include <algorithm>

namespace cw::bench {

std::filesystem::path saveFirstTenth(const Project& project, const std::filesystem::path& like,
                                     const std::filesystem::path& folder)
{
    Project tenth = project;
    for (Chart& chart : tenth.charts) {
        const Range kept{Position(), Position(chart.reach().count() / 10)};
        const NoteList::Run starting = chart.notes.startingIn(kept);
        std::vector<Note> notes(starting.begin(), starting.end());
        for (Note& note : notes)
            note.length = std::min(note.length, kept.end - note.position);
        const std::span<const Event> events = chart.timing.eventsIn(kept);
        chart.timing = chart.timing.withEvents({events.begin(), events.end()});
        chart.notes = NoteList(std::move(notes));
    }
    const FileFormat* format = findFormat(like);
    std::filesystem::path file = folder / "tenth";
    file += format && format->write ? like.extension() : ".chartproj";
    create_directories(folder);
    commitSave(planSave(tenth, file, {.copySounds = true}));
    return file;
}

void writeOtherInputs(const Project& project, int importedNotes, const std::filesystem::path& folder)
{
    create_directories(folder);
    writeFile(folder / "import.qua", quaverText(importedNotes));
    writeFile(folder / "import.sm", stepManiaText(importedNotes));

    Project voices = chartAlone(project, 0);
    voices.sounds.update([](SoundTable& sounds) {
        for (std::size_t id = 1; id < sounds.size(); ++id) {
            if (!sounds[id].voice())
                sounds[id].source = MidiVoice{.channel = static_cast<std::uint8_t>(1 + id / 88 % 9),
                                              .pitch = static_cast<std::uint8_t>(21 + id % 88)};
        }
    });
    commitSave(planSave(voices, folder / "voices.chartproj"));
}

} // namespace cw::bench
