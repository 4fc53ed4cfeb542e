#include "core/formats/bms/bms.h"
#include "core/io/files.h"
#include "tests/bench/bench.h"

namespace cw::bench {

CW_BENCH(read_bms, EachWorkload)
{
    if (run.project().charts[0].origin->format != bmsFormat)
        return;
    const std::string bytes = readFile(run.chartFile());
    const ReadOptions options{toUtf8(run.chartFile().filename())};
    run.report("read_bms", fastestMilliseconds([&] { std::ignore = readBms(bytes, options); }));
}

/// Up to the bytes, with the reading back that checks them.
CW_BENCH(save_bms, EachWorkload)
{
    Project project = run.project();
    Chart& chart = project.charts[0];
    const auto save = [&] { std::ignore = writeBms(project, {}); };
    if (!chart.notes.empty())
        chart.notes = chart.notes.changed({.removed = {chart.notes.front()}});
    run.report("save_bms", fastestMilliseconds(save));
    chart.origin = Origin();
    run.report("save_bms_whole", fastestMilliseconds(save));
}

} // namespace cw::bench
