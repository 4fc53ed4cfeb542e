#include "app/cli/command.h"
#include "app/cli/json_writer.h"
#include "app/cli/output.h"
#include "core/check/check_files.h"
#include "core/check/difference_text.h"
#include "core/io/files.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace cw::cli {

namespace {

void printProblemsAsJson(const Diagnostics& problems)
{
    JsonWriter json;
    json.beginArray();
    for (const Diagnostic& problem : problems) {
        json.beginObject().field("file", problem.file).field("line", problem.line);
        json.field("measure", problem.measure).field("severity", severityName(problem.severity));
        json.field("code", problem.code).field("message", problem.message).endObject();
    }
    json.endArray();
}

void printProblems(const Diagnostics& problems)
{
    for (Diagnostic problem : problems) {
        problem.message = say("%1: %2 [%3]", severityName(problem.severity), problem.message, problem.code);
        printLine(problem.toText());
    }
    const auto count = [&](Severity severity) {
        return std::ranges::count(problems, severity, &Diagnostic::severity);
    };
    flushOutput();
    report(problems.empty() ? "No problems."
                            : say("Listed errors: %1, warnings: %2, hints: %3.", count(Severity::Error),
                                  count(Severity::Warning), count(Severity::Hint)));
}

ExitStatus runCheck(const Invocation& invocation)
{
    CheckOptions options{.mix = !invocation.has("no-mix")};
    if (invocation.has("all"))
        options.repeatsListed = std::numeric_limits<std::size_t>::max();
    TerminalProgress progress("Checking");
    Diagnostics problems;
    for (const std::filesystem::path& path : invocation.arguments())
        std::ranges::move(checkPath(path, invocation.openOptions(invocation.arguments()), options, progress),
                          std::back_inserter(problems));
    progress.finish();
    (invocation.json() ? printProblemsAsJson : printProblems)(problems);
    return std::ranges::count(problems, Severity::Error, &Diagnostic::severity) > 0 ? ExitStatus::Failed
                                                                                    : ExitStatus::Done;
}

int measureOf(const SoundDifference& difference, const Chart& first, const Chart& second)
{
    return (difference.first ? first : second).timing.measures().at(difference.place().position);
}

void printDifferencesAsJson(const std::vector<SoundDifference>& differences, const Chart& first,
                            const Chart& second)
{
    const auto secondsOf = [](const std::optional<SoundDifference::Place>& place) {
        return place ? std::optional(std::round(place->seconds * 1e6) / 1e6) : std::nullopt;
    };
    JsonWriter json;
    json.beginArray();
    for (const SoundDifference& difference : differences) {
        json.beginObject().field("kind", kindName(difference.kind)).field("sound", difference.name);
        json.field("measure", measureOf(difference, first, second));
        json.field("seconds_a", secondsOf(difference.first)).field("seconds_b", secondsOf(difference.second));
        json.endObject();
    }
    json.endArray();
}

ExitStatus runDiff(const Invocation& invocation)
{
    const Project firstProject = invocation.open(invocation.argument(0));
    const Project secondProject = invocation.open(invocation.argument(1));
    const std::size_t chart = invocation.chartIndex(firstProject);
    const Chart& first = firstProject.charts[chart];
    const auto against = invocation.integer("chart-b", 0, static_cast<int>(secondProject.charts.size()) - 1);
    if (!against && chart >= secondProject.charts.size())
        throw Error("no-such-chart", "it has fewer charts than --chart needs. Choose one with --chart-b.",
                    toUtf8(invocation.argument(1)));
    const Chart& second = secondProject.charts[against ? *against : chart];
    const std::vector<SoundDifference> differences =
        soundDifferences(firstProject, first, secondProject, second);
    if (invocation.json()) {
        printDifferencesAsJson(differences, first, second);
    } else {
        const std::string firstName = toUtf8(invocation.argument(0).filename());
        for (const SoundDifference& difference : differences)
            printLine(say("measure %1: %2", measureOf(difference, first, second),
                          describeDifference(difference, firstName)));
        flushOutput();
        report(differences.empty() ? "They sound the same." : say("Differences: %1.", differences.size()));
    }
    return differences.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

Commands checkCommands()
{
    return {
        {"check",
         "FILE_OR_FOLDER...",
         "List problems; exit 1 if any is an error.",
         1,
         Command::anyNumber,
         runCheck,
         {{"all", nullptr, "List every repeat of a problem, not just the first hundred."},
          {"no-mix", nullptr, "Do not play the song through to see whether it clips."}}},
        {"diff",
         "A B",
         "List where B sounds different from A; exit 1 if it does.",
         2,
         2,
         runDiff,
         {{"chart-b", "N", "Pick B's chart, and leave --chart to A."}}},
    };
}

} // namespace cw::cli
