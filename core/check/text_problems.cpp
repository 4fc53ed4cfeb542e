#include "core/check/text_problems.h"

#include "core/check/note_fixes.h"
#include "core/formats/bms/bms.h"
#include "core/formats/bms/dropped_holds.h"
#include "core/io/files.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

Diagnostics remainingTextProblems(const Project& project, Diagnostics asOpened)
{
    Diagnostics remaining;
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        const Origin& origin = *project.charts[index].origin;
        const auto isOfChart = [&](const Diagnostic& diagnostic) {
            return toUtf8(toPath(std::string_view(diagnostic.file)).filename()) == origin.fileName;
        };
        const auto earlier = std::ranges::find_if(asOpened, isOfChart);
        if (origin.format != bmsFormat || earlier == asOpened.end())
            continue;
        try {
            const std::string bytes = writeBms(project, {origin.fileName, index}).bytes;
            // The writer turns to marked UTF-8 for text that the file's own encoding lacks.
            const std::string encoding = bytes.starts_with("\xEF\xBB\xBF") ? "" : origin.encoding;
            for (Diagnostic& found :
                 readBms(bytes, {origin.fileName, origin.branchChoices, encoding}).diagnostics) {
                found.file = earlier->file;
                found.chart = index;
                found.sound = noSound; // Its ids are those of the copy.
                remaining.push_back(std::move(found));
            }
            std::erase_if(asOpened, isOfChart);
        } catch (const Error&) {
            // The chart has outgrown BMS, so what was found at first is all that is known.
        }
    }
    remaining.insert(remaining.end(), asOpened.begin(), asOpened.end());
    return remaining;
}

Diagnostics storedTextProblems(const Project& project)
{
    Diagnostics asOpened;
    for (const Chart& chart : project.charts) {
        const Origin& origin = *chart.origin;
        if (origin.format != bmsFormat)
            continue;
        try {
            const ReadResult read =
                readBms(*origin.bytes, {origin.fileName, origin.branchChoices, origin.encoding});
            asOpened.insert(asOpened.end(), read.diagnostics.begin(), read.diagnostics.end());
        } catch (const Error& error) {
            asOpened.push_back(error.diagnostic());
        }
    }
    return remainingTextProblems(project, std::move(asOpened));
}

std::optional<Fix> fixForTextProblem(const Project& project, const Diagnostic& problem)
{
    if (problem.code != "hold-without-end" || !problem.position || !problem.lane ||
        problem.chart.value_or(0) >= project.charts.size() ||
        project.charts[problem.chart.value_or(0)].origin->format != bmsFormat)
        return std::nullopt;
    return Fix{say("Make it a tap"), [position = *problem.position, lane = *problem.lane](Draft& draft) {
                   if (const auto tap = tapForDroppedHold(draft.project, draft.chart(), position, lane))
                       replacingNotes({}, {}, {*tap}).apply(draft);
               }};
}

} // namespace cw
