#include "core/formats/common/read_result.h"

#include "core/formats/common/source_text.h"
#include "core/formats/last_measure.h"
#include "core/model/input_limits.h"
#include "core/model/translation.h"

namespace cw {

ReadResult resultWithinLimits(Project project, Diagnostics diagnostics, const std::string& fileName)
{
    for (const Chart& chart : project.charts) {
        enforceLimit(lastMeasureOf(chart), limits::measures, sayLater("measures"), fileName);
        enforceLimit(static_cast<double>(chart.notes.size()), limits::notes, sayLater("notes"), fileName);
        enforceLimit(static_cast<double>(chart.timing.events().size()), limits::events, sayLater("events"),
                     fileName);
    }
    enforceLimit(static_cast<double>(project.charts.size()), limits::charts, sayLater("charts"), fileName);
    return {std::move(project), std::move(diagnostics)};
}

} // namespace cw
