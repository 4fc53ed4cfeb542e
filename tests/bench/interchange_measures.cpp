#include "core/formats/bmson/bmson.h"
#include "core/formats/osu/osu.h"
#include "core/formats/quaver/quaver.h"
#include "core/formats/stepmania/stepmania.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "tests/bench/bench.h"

namespace cw::bench {

namespace {

// The importers' inputs have a note every 40 ms, and another tempo every 16 notes.
constexpr int noteMilliseconds = 40;
constexpr int notesPerTempo = 16;

std::string osuText(int notes)
{
    std::string text = "[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n";
    for (int note = 0; note < notes; note += notesPerTempo)
        text += say("%1,%2,4,1,0,100,1,0\n", note * noteMilliseconds, 300 + note % 7);
    text += "[HitObjects]\n";
    for (int note = 0; note < notes; ++note)
        text +=
            say("%1,192,%2,1,0,0:0:0:70:key%3.wav\n", note % 4 * 128, note * noteMilliseconds, note % 600);
    return text;
}

std::string quaverText(int notes)
{
    std::string text = "Mode: Keys4\nTimingPoints:\n";
    for (int note = 0; note < notes; note += notesPerTempo)
        text += say("- StartTime: %1\n  Bpm: %2\n", note * noteMilliseconds, 190 + note % 7);
    text += "HitObjects:\n";
    for (int note = 0; note < notes; ++note)
        text += say("- StartTime: %1\n  Lane: %2\n", note * noteMilliseconds, note % 4 + 1);
    return text;
}

std::string stepManiaText(int notes)
{
    std::string text = "#BPMS:";
    for (int note = 0; note < notes; note += notesPerTempo)
        text += say("%1=%2,", note / 4, 370 + note % 7);
    text += ";\n#NOTES:dance-single::Hard:9::\n";
    for (int note = 0; note < notes; ++note)
        text += std::string("0000").replace(note % 4, 1, "1") + ((note + 1) % 16 == 0 ? "\n,\n" : "\n");
    return text + ";\n";
}

/// Ten times the notes should take ten times as long.
void measureImport(Run& run, const char* name, std::string (*makeText)(int),
                   ReadResult (*read)(std::string_view, const ReadOptions&))
{
    for (const int notes : {6'000, 60'000}) {
        const std::string text = makeText(notes);
        run.report(QString("%1_%2_notes").arg(name).arg(notes), fastestMilliseconds([&] { read(text, {}); }));
    }
}

} // namespace

CW_BENCH(read_bmson, EachWorkload)
{
    // A workload has its own bmson file. Any other chart is converted first.
    const auto file = std::filesystem::path(run.chartFile()).replace_extension(".bmson");
    const std::string bytes =
        std::filesystem::exists(file) ? readFile(file) : writeBmson(run.project(), {}).bytes;
    run.report("read_bmson", fastestMilliseconds([&] { (void)readBmson(bytes, {}); }));
}

CW_BENCH(save_bmson, EachWorkload)
{
    const Project& project = run.project();
    run.report("save_bmson", fastestMilliseconds([&] {
                   AtomicFile file(run.scratch() / "saved.bmson");
                   file.write(writeBmson(project, {}).bytes);
                   file.flush();
               }));
}

CW_BENCH(import_osu, Once)
{
    measureImport(run, "import_osu", osuText, readOsu);
}

CW_BENCH(import_quaver, Once)
{
    measureImport(run, "import_quaver", quaverText, readQuaver);
}

CW_BENCH(import_stepmania, Once)
{
    measureImport(run, "import_stepmania", stepManiaText, readStepMania);
}

} // namespace cw::bench
