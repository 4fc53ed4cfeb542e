#include "core/release/release.h"
#include "tests/bench/bench.h"
#include "ui/picture/chart_picture.h"

namespace cw::bench {

CW_BENCH(release, Once)
{
    const Project& project = run.project();
    Progress progress;
    run.report("release", milliseconds([&] {
                   writeRelease(planRelease(project, {}, progress), run.scratch() / "release.zip", false,
                                progress);
               }));
}

CW_BENCH(picture, Once)
{
    const Project& project = run.project();
    Progress progress;
    for (const std::string format : {"png", "pdf"}) {
        run.report(QString::fromStdString("picture_" + format), fastestMilliseconds([&] {
                       writeChartPicture(project, project.charts.front(),
                                         run.scratch() / ("picture." + format), progress);
                   }));
    }
}

} // namespace cw::bench
