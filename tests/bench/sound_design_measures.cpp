#include "core/audio/decode.h"
#include "core/audio/encode.h"
#include "core/edit/document.h"
#include "core/formats/midi/midi.h"
#include "core/io/files.h"
#include "core/model/input_limits.h"
#include "core/slicing/onsets.h"
#include "core/slicing/slicing.h"
#include "core/slicing/spectrogram.h"
#include "core/tempo/find_tempo.h"
#include "tests/bench/bench.h"
#include "tests/bench/drum_stem.h"
#include "ui/stems/stem_source.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>

namespace cw::bench {

namespace {

/// The workload's notes, with each sound as a voice in one of sixteen tracks.
Project withVoices(Project project)
{
    project.sounds.update([](SoundTable& sounds) {
        for (std::size_t id = 1; id < sounds.size(); ++id) {
            const MidiVoice voice{.channel = static_cast<std::uint8_t>(1 + id % 16),
                                  .pitch = static_cast<std::uint8_t>(24 + id / 16 % 88)};
            sounds[id] = {voice, "Track " + std::to_string(voice.channel)};
        }
    });
    return project;
}

/// The median time to paint `widget` alone, at places all over the first minutes of the chart.
double medianPaint(Run& run, QWidget& widget)
{
    Session& session = *run.window().workbench().session();
    std::vector<double> times;
    for (int measure = 0; measure < 60; ++measure) {
        session.reveal(Position(measure * countsPerMeasure));
        run.flush();
        times.push_back(milliseconds([&] { widget.repaint(); }));
    }
    return percentile(times, 0.5);
}

} // namespace

CW_BENCH(midi, EachWorkload)
{
    const Project project = withVoices(run.project());
    if (project.charts.front().timing.seconds(project.charts.front().notes.reach()) >= limits::songSeconds)
        return;
    std::string bytes;
    run.report("write_midi", fastestMilliseconds([&] { bytes = writeMidi(project, {}).bytes; }));
    run.report("read_midi", fastestMilliseconds([&] { std::ignore = readMidi(bytes, {}); }));
}

CW_BENCH(slice_grid, EachWorkload)
{
    const Stem stem{"stem.wav", 0, benchStemSeconds};
    run.report("slice_grid", fastestMilliseconds([&] {
                   Document(run.project()).apply("Slice", [&](Draft& draft) {
                       sliceStem(draft, stem, gridCuts(draft.chart().timing, stem, Grid{16}));
                   });
               }));
}

CW_BENCH(stem_analysis, Once)
{
    const Clip stem = drumStem();
    Progress progress;
    run.report("find_onsets", fastestMilliseconds([&] { std::ignore = findOnsets(stem, progress); }));
    run.report("spectrogram", fastestMilliseconds([&] { std::ignore = Spectrogram(stem, progress); }));
}

CW_BENCH(find_tempo, Once)
{
    for (const auto& [name, format] :
         {std::pair{"find_tempo", SoundFormat::Wav}, {"find_tempo_ogg", SoundFormat::Ogg}}) {
        const std::filesystem::path file = (run.scratch() / name).replace_extension(extensionOf(format));
        writeFile(file, encodeSound(drumStem(), format));
        run.report(name, fastestMilliseconds([&] {
                       Progress progress;
                       if (!findTempo(Clip(decodeSoundFile(file)), progress))
                           throw Error("no-steady-tempo", "The drum stem's tempo was not found.");
                   }));
    }
}

CW_BENCH(paint_preview, EachWorkload)
{
    run.report("paint_preview", medianPaint(run, *run.window().workbench().showPanel("preview")));
}

CW_BENCH(paint_stem, Once)
{
    const std::filesystem::path file = run.scratch() / "stem.wav";
    writeFile(file, encodeSound(drumStem(), SoundFormat::Wav));
    run.report("paint_timeline", medianPaint(run, run.window().timeline()));
    StemSource& source = *run.window().workbench().findChild<StemSource*>();
    source.pick(Stem{toUtf8(file)});
    source.wantSpectrogram(true);
    while (!source.spectrogram())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (source.stem().lengthSeconds == 0)
        throw Error("no-stem", "The stem did not load.");
    run.report("paint_timeline_with_stem", medianPaint(run, run.window().timeline()));
}

} // namespace cw::bench
