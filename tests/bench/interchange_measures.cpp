#include "core/formats/bmson/bmson.h"
#include "core/formats/osu/osu.h"
#include "core/formats/quaver/quaver.h"
#include "core/formats/stepmania/stepmania.h"
#include "core/io/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/import_texts.h"

namespace cw::bench {

namespace {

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
