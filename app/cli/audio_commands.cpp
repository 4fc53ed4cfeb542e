#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/audio/encode.h"
#include "core/audio/render.h"
#include "core/io/files.h"
#include "core/model/text.h"

namespace cw::cli {

namespace {

ExitStatus runRender(const Invocation& invocation)
{
    const std::filesystem::path& output = invocation.argument(1);
    if (!soundFormatOf(output))
        throw UsageError(say("\"%1\" must end in .wav, .ogg or .flac.", toUtf8(output)));
    RenderOptions options{.beginSeconds = invocation.number("from", 0, limits::songSeconds).value_or(0),
                          .endSeconds = invocation.number("to", 0, limits::songSeconds)};
    if (options.endSeconds && *options.endSeconds <= options.beginSeconds)
        throw UsageError("--to must be later than --from.");
    const int rate =
        invocation.integer("rate", lowestRenderRate, highestRenderRate).value_or(defaultSampleRate);

    const Project project = invocation.open(invocation.argument(0));
    options.chart = invocation.chartIndex(project);
    const auto bank = std::make_shared<SoundBank>(
        SoundOptions{project.folder, rate, invocation.path("soundfont"), !invocation.has("allow-outside")});
    TerminalProgress progress("Rendering");
    RenderReport rendered;
    try {
        rendered = renderToFile(project, bank, options, output, progress);
    } catch (const Error& error) {
        Diagnostic problem = error.diagnostic();
        if (problem.code == "sound-outside-folder")
            problem.message = say("%1 To render it from where it is, add --allow-outside.", problem.message);
        throw Error(std::move(problem));
    }
    progress.finish();
    report(rendered.warnings);
    if (rendered.peak == 0)
        report("warning: the render is silent.");
    return ExitStatus::Done;
}

} // namespace

Commands audioCommands()
{
    return {{"render",
             "FILE OUT",
             "Write the song as it plays, to a .wav, .ogg or .flac file.",
             2,
             2,
             runRender,
             {{"from", "SECONDS", "Start this long after measure 0 does."},
              {"to", "SECONDS", "End there, and not with the last sound."},
              {"rate", "HZ", "The sample rate; 44100 by default."},
              {"soundfont", "FILE", "Play MIDI voices with this SoundFont, and not the system's."},
              {"allow-outside", nullptr, "Also read sounds that lie outside the song's folder."}}}};
}

} // namespace cw::cli
