#include "tests/bench/workloads.h"

#include "core/audio/decode.h"
#include "core/audio/encode.h"
#include "core/edit/chart_editing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/selecting.h"
#include "core/io/files.h"
#include "core/model/parallel.h"
#include "core/storage/open_project.h"
#include "core/storage/save_project.h"
#include "tests/bench/bench.h"
#include "ui/timeline/navigator.h"

#include <QDir>
#include <QProcess>

#include <array>
#include <atomic>
#include <thread>

namespace cw::bench {

namespace fs = std::filesystem;

namespace {

void addSongLongHold(Draft& draft)
{
    const Note hold{.length = draft.chart().reach(), .lane = Lane::key(1), .sound = 1};
    placeNote(draft, hold, Placing::KeepOwnSound);
}

/// As many sounds as BMS can name.
void spreadOverMostSounds(Draft& draft)
{
    constexpr SoundId mostSounds = 3'843;
    Project& project = draft.project;
    const auto present = static_cast<SoundId>(project.sounds->size() - 1);
    for (SoundId id = present + 1; id <= mostSounds; ++id) {
        const std::string name = "more" + std::to_string(id) + ".wav";
        fs::copy_file(project.folder / std::get<SoundFile>(project.sound(id % present + 1).source).name,
                      project.folder / name);
        project.addSound({SoundFile{name}});
    }
    std::vector<Note> notes = draft.chart().notes.toVector();
    for (std::size_t index = 0; index < notes.size(); ++index)
        notes[index].sound = static_cast<SoundId>(index % mostSounds + 1);
    draft.chart().notes = NoteList(std::move(notes));
    draft.chart().origin = Origin();
}

void addLinkedCharts(Draft& draft)
{
    for (std::uint32_t number = 2; number <= 20; ++number) {
        duplicateChart(draft, "Level " + std::to_string(number));
        draft.selection = everythingIn(draft.chart());
        shuffleSelection(draft, number);
    }
}

struct Recipe {
    const char* name;
    const char* size; ///< As make_workload.py knows it.
    void (*vary)(Draft&) = nullptr;
    const char* file = "chart.bms";
    Workload shown = {};
};

const auto& recipes()
{
    static const auto all = std::to_array<Recipe>({
        {"usual", "usual"},
        {"large", "large"},
        {"huge", "huge"},
        {"hold", "large", addSongLongHold},
        {"sounds", "large", spreadOverMostSounds},
        {"linked", "large", addLinkedCharts, "chart.chartproj"},
        {.name = "zoomed", .size = "large", .shown = {.pixelsPerMeasure = Navigator::leastPixelsPerMeasure}},
        {.name = "4k", .size = "large", .shown = {.window = {3840, 2160}}},
    });
    return all;
}

fs::path workloadsFolder()
{
    return toPath(QDir::cleanPath(programPath("../workloads")));
}

/// A run that is stopped halfway leaves no folder that would pass for whole.
fs::path madeOnce(const fs::path& folder, const std::function<void(const fs::path&)>& make)
{
    if (!fs::exists(folder)) {
        const fs::path part = fs::path(folder) += ".part";
        fs::remove_all(part);
        fs::create_directories(part);
        make(part);
        fs::rename(part, folder);
    }
    return folder;
}

void generate(const char* size, const QString& seed, const fs::path& folder)
{
    QProcess maker;
    maker.start("python3", {WORKLOAD_SCRIPT, size, toQString(folder), "--sounds", "--seed", seed});
    if (!maker.waitForFinished(-1) || maker.exitCode() != 0)
        throw Error("no-workload", "make_workload.py failed: " + maker.readAllStandardError().toStdString());
}

std::vector<fs::path> soundFilesIn(const fs::path& folder)
{
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (soundFormatOf(entry.path()))
            files.push_back(entry.path());
    }
    return files;
}

void makeVariation(const Recipe& recipe, const fs::path& base, const fs::path& folder)
{
    for (const fs::path& sound : soundFilesIn(base))
        fs::copy_file(sound, folder / sound.filename());
    Draft draft{.project = openProject(base / "chart.bms").project};
    draft.project.folder = folder;
    recipe.vary(draft);
    commitSave(planSave(draft.project, folder / recipe.file));
}

void encodeAsOgg(const std::vector<fs::path>& sounds, const fs::path& folder)
{
    std::atomic<std::size_t> next = 0;
    runOnThreads(std::thread::hardware_concurrency(), [&] {
        for (std::size_t index = next++; index < sounds.size(); index = next++) {
            const fs::path& sound = sounds[index];
            writeFile(folder / sound.filename().replace_extension(".ogg"),
                      soundFormatOf(sound) == SoundFormat::Ogg
                          ? readFile(sound)
                          : encodeSound(Clip(decodeSoundFile(sound)), SoundFormat::Ogg));
        }
    });
}

} // namespace

QStringList ownWorkloadNames()
{
    QStringList names;
    for (const Recipe& recipe : recipes())
        names += recipe.name;
    return names;
}

Workload ownWorkload(const QString& name, const QString& seed)
{
    const qsizetype index = ownWorkloadNames().indexOf(name);
    if (index < 0)
        throw Error("no-workload",
                    "There is no workload called " + name.toStdString() + "; --help lists them.");
    const Recipe& recipe = recipes().at(index);
    const auto folderOf = [&](const char* kind) {
        return workloadsFolder() / toPath(QString(kind) + '-' + seed);
    };
    fs::path folder =
        madeOnce(folderOf(recipe.size), [&](const fs::path& part) { generate(recipe.size, seed, part); });
    if (recipe.vary)
        folder = madeOnce(folderOf(recipe.name),
                          [&](const fs::path& part) { makeVariation(recipe, folder, part); });
    return {name, folder / recipe.file, recipe.shown.window, recipe.shown.pixelsPerMeasure};
}

Workload workloadOfFile(const QString& file)
{
    const QFileInfo info(file);
    return {info.fileName(), toPath(info.absoluteFilePath())};
}

fs::path withOggSounds(const fs::path& chartFile, const fs::path& scratch)
{
    const fs::path song = chartFile.parent_path();
    const std::vector<fs::path> sounds = soundFilesIn(song);
    if (std::ranges::count(sounds, SoundFormat::Wav, soundFormatOf) == 0)
        return chartFile;
    const bool isOwn = song.parent_path() == workloadsFolder();
    const auto make = [&](const fs::path& part) {
        encodeAsOgg(sounds, part);
        writeFile(part / chartFile.filename(), readFile(chartFile));
    };
    return madeOnce(isOwn ? fs::path(song) += "-ogg" : scratch / "ogg", make) / chartFile.filename();
}

} // namespace cw::bench
