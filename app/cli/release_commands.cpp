#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/release/release.h"
#include "core/storage/format_registry.h"

namespace cw::cli {

namespace {

ReleaseOptions releaseOptionsOf(const Invocation& invocation)
{
    const std::string format = invocation.has("format") ? lowerCase(invocation.text("format")) : "bms";
    if (format != "bms" && format != "bmson")
        throw UsageError(say("--format takes bms or bmson, and not \"%1\".", format));
    if (invocation.has("no-preview") && invocation.has("preview-at"))
        throw UsageError("Give either --no-preview or --preview-at.");
    return {.format = format == "bms" ? ReleaseFormat::Bms : ReleaseFormat::Bmson,
            .cutsPreview = !invocation.has("no-preview"),
            .previewSeconds = invocation.number("preview-at", 0, limits::songSeconds),
            .soundFont = invocation.path("soundfont")};
}

ExitStatus runRelease(const Invocation& invocation)
{
    const std::filesystem::path& output = invocation.argument(1);
    if (extensionOf(output) != ".zip")
        throw UsageError(say("\"%1\" must end in .zip.", toUtf8(output)));
    if (std::error_code absent; equivalent(invocation.argument(0), output, absent))
        throw UsageError("The release would replace the archive that it is made from. Choose another name.");
    const ReleaseOptions options = releaseOptionsOf(invocation);
    Project project = invocation.open(invocation.argument(0));
    if (invocation.has("chart"))
        project.charts = {project.charts[invocation.chartIndex(project)]};

    TerminalProgress planning("Checking");
    ReleasePlan plan = planRelease(project, options, planning);
    planning.finish();
    report(plan.warnings);
    report(plan.losses);
    report(plan.errors);
    const bool allowForeignFiles = invocation.has("allow-foreign-files");
    if (!allowForeignFiles && !plan.foreignFiles.empty()) {
        report(plan.foreignFiles);
        report("To ship them from where they are, add --allow-foreign-files.");
    }
    if (plan.errors.empty() && !plan.losses.empty() && !invocation.has("allow-loss"))
        throw Error("would-lose-data",
                    "nothing was written, because the release cannot hold what is listed above. Add "
                    "--allow-loss to go without it, or try the other --format.",
                    toUtf8(output));

    TerminalProgress progress("Releasing");
    writeRelease(std::move(plan), output, allowForeignFiles, progress);
    return ExitStatus::Done;
}

} // namespace

Commands releaseCommands()
{
    return {{"release",
             "FILE_OR_FOLDER OUT.zip",
             "Check a song, and zip every difficulty with its sounds as Ogg.",
             2,
             2,
             runRelease,
             {{"format", "NAME", "bms, which is the default, or bmson."},
              {"preview-at", "SECONDS", "Cut the preview clip from here, and not from the busiest part."},
              {"no-preview", nullptr, "Cut no preview clip."},
              {"soundfont", "FILE", "Render MIDI voices with this SoundFont, and not the system's."},
              {"allow-foreign-files", nullptr,
               "Ship files from outside the song's folder, or of other kinds."}}}};
}

} // namespace cw::cli
