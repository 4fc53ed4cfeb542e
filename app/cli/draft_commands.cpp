#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/audio/decode.h"
#include "core/draft/drafting.h"
#include "core/edit/chart_editing.h"
#include "core/formats/layouts/layout_file.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/new_song/song_source.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"

#include <cmath>

namespace cw::cli {

namespace {

Shared<Layout> layoutNamed(const std::string& id)
{
    if (const auto layout = findLayout(lowerCase(id)))
        return *layout;
    std::string known;
    for (const Shared<Layout>& layout : availableLayouts().layouts) {
        if (layout->id == id)
            return layout;
        known += layout->id + ", ";
    }
    throw UsageError(say("\"%1\" is not a layout. Give one of %2or a row of keys such as 7k.", id, known));
}

bool isMusicFile(const std::filesystem::path& file)
{
    try {
        return !findFormat(file) && soundFileSeconds(file) > 0;
    } catch (const Error&) {
        return false;
    }
}

/// A song of one chart over the music, at the tempo that is heard in it.
Project songOfMusic(const std::filesystem::path& file)
{
    TerminalProgress progress("Finding the tempo");
    const SongSource source = examineSource({&file, 1}, progress);
    if (!source.tempo)
        throw Error(
            "no-steady-tempo",
            "no steady tempo found. Start a song from it in the editor, set the tempo there, and draft that.",
            toUtf8(file));
    return startSong(source, defaultLayout(), source.tempo->bars);
}

ExitStatus runDraft(const Invocation& invocation)
{
    const Shared<Layout> layout = layoutNamed(invocation.text("layout"));
    DraftOptions options;
    options.density =
        invocation.number("density", DraftOptions::leastDensity, DraftOptions::mostDensity).value();
    options.seed = invocation.integer("seed", 0, std::numeric_limits<int>::max()).value_or(options.seed);
    options.followsOthers = !invocation.has("alone");

    const FileFormat* format = findFormat(invocation.path("o"));
    options.isForOsu = format && format->id == "osu";

    const std::filesystem::path& file = invocation.argument(0);
    const Project song = isMusicFile(file) ? songOfMusic(file) : invocation.open(file);
    const std::size_t source = invocation.chartIndex(song);
    Draft draft{song, source};
    addChart(draft, layout, {});
    removeChart(draft, source);
    TerminalProgress progress("Drafting");
    const DraftReport drafted = draftChart(draft, options, progress);
    progress.finish();
    invocation.save(chartAlone(draft.project, draft.chartIndex), 0, invocation.path("o"));
    if (!drafted.shortfall.empty())
        report(say("warning: %1", drafted.shortfall));
    printLine(say("Notes drafted: %1 (%2 a second)", drafted.notes, std::round(drafted.density * 10) / 10));
    return ExitStatus::Done;
}

} // namespace

Commands draftCommands()
{
    return {{"draft",
             "FILE",
             "Draft a chart from the song's sounds, or from the onsets of its music.",
             1,
             1,
             runDraft,
             {{"layout", "L", "The key layout, such as 4k or beat-7k.", true},
              {"density", "D", "Notes a second.", true},
              {"o", "OUT", "The file to write. It holds the drafted chart alone.", true},
              {"seed", "N", "Another number gives other patterns (default 1)."},
              {"alone", nullptr, "Ignore which sounds the song's other difficulties play."}}}};
}

} // namespace cw::cli
