#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/audio/decode.h"
#include "core/edit/document.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/slicing/onsets.h"
#include "core/slicing/slicing.h"
#include "core/storage/project_folder.h"

namespace cw::cli {

namespace {

/// Onsets and given times land on this grid unless another is named.
constexpr int fineSlicingGrid = 192;

std::vector<double> givenTimes(const Invocation& invocation)
{
    std::vector<double> times;
    for (const QString& word : QString::fromStdString(invocation.text("at")).split(',', Qt::SkipEmptyParts)) {
        const std::optional<double> seconds = parseNumber(word.toStdString());
        if (!seconds || *seconds < 0)
            throw UsageError(say("--at takes seconds into AUDIO, such as 0.5,1.25, and \"%1\" is not one.",
                                 word.toStdString()));
        times.push_back(*seconds);
    }
    return times;
}

ExitStatus runSlice(const Invocation& invocation)
{
    const bool atTimes = invocation.has("onsets") || invocation.has("at");
    if (!atTimes && !invocation.has("grid"))
        throw UsageError("Say where to cut, with --grid N, --onsets or --at SECONDS.");
    const Grid grid{invocation.integer("grid", 1, limits::gridDivision).value_or(fineSlicingGrid)};
    const std::optional<double> offset =
        invocation.number("offset", -limits::songSeconds, limits::soundSeconds);
    std::vector<double> times = givenTimes(invocation);

    Document document(invocation.open(invocation.argument(0)));
    const std::size_t chart = invocation.chartIndex(document.project());
    document.showChart(chart);
    const std::filesystem::path& audio = invocation.argument(1);
    const Clip clip(decodeSoundFile(audio));
    const std::filesystem::path way =
        wayBetween(document.project().folder, folderOf(audio)) / audio.filename();
    const std::string name = QDir::fromNativeSeparators(toQString(way.lexically_normal())).toStdString();
    Stem stem = alignedStem(document.project(), document.state().chart(), {name, 0, clip.seconds()});
    stem.offsetSeconds = offset.value_or(stem.offsetSeconds);
    if (invocation.has("onsets")) {
        TerminalProgress progress("Finding onsets");
        std::ranges::copy(findOnsets(clip, progress), std::back_inserter(times));
    }

    std::size_t added = 0;
    document.apply("Slice", [&](Draft& draft) {
        const Timing& timing = draft.chart().timing;
        added = sliceStem(draft, stem,
                          atTimes ? cutsNear(timing, stem, grid, times) : gridCuts(timing, stem, grid));
    });
    invocation.save(document.project(), chart, invocation.path("o"), audio);
    printLine(say("Slices added: %1", added));
    return ExitStatus::Done;
}

} // namespace

Commands sliceCommands()
{
    return {
        {"slice",
         "CHART AUDIO",
         "Cut a stem into slices, and place them as background notes.",
         2,
         2,
         runSlice,
         {{"grid", "N",
           "Cut every 1/N of a measure. With --onsets or --at, cut on the nearest such line (default 192)."},
          {"onsets", nullptr, "Cut where a hit or a note starts."},
          {"at", "SECONDS,...", "Cut at these times of AUDIO."},
          {"offset", "SECONDS",
           "How far into AUDIO measure 0 starts. By default, where CHART plays it already, else 0."},
          {"o", "OUT", "The chart or project to write.", true}}}};
}

} // namespace cw::cli
