#include "core/storage/open_project.h"
#include "core/storage/recovery_writer.h"
#include "core/storage/save_project.h"
#include "tests/bench/bench.h"
#include "tests/bench/driving.h"
#include "ui/panels/common/live_panel.h"
#include "ui/window/main_window.h"

#include <cmath>

namespace cw::bench {

CW_BENCH(project_file, EachWorkload)
{
    const Project& project = run.project();
    SavePlan plan;
    // Before the sync to disk, as the other saves are timed.
    run.report("save_project",
               fastestMilliseconds([&] { plan = planSave(project, run.scratch() / "song.chartproj"); }));
    commitSave(plan);
    run.report("open_project", fastestMilliseconds([&] { std::ignore = openProject(plan.target); }));
    run.report("project_size", static_cast<double>(plan.bytes.size()) / 1e6, "MB");
}

CW_BENCH(autosave, EachWorkload)
{
    const RecoverySnapshot snapshot{run.project()};
    RecoveryCopy copy(run.scratch());
    run.report("autosave_write", fastestMilliseconds([&] { copy.write(snapshot); }));

    // The writer is given no pause, so every frame is painted while a copy is being written. The live checks
    // start again whenever they end.
    Session& session = *run.window().workbench().session();
    RecoveryWriter writer(
        std::make_unique<RecoveryCopy>(run.scratch()),
        [](const std::string& reason) { qFatal("%s", reason.c_str()); }, std::chrono::milliseconds(0));
    LivePanel& checks = problemsPanel(run.window());
    std::vector<double> times;
    for (int checksBegun = 0; times.size() < 1000 || checksBegun < 3;) {
        if (checks.isUpToDate()) {
            checks.invalidate();
            ++checksBegun;
        }
        View view = session.view();
        view.bottom = std::fmod(view.bottom + view.span(), session.chart().reach().toDouble() + 1);
        times.push_back(milliseconds([&] {
            writer.keep({session.project()});
            session.setView(view);
            run.flush();
        }));
    }
    run.report("frame_during_autosave", percentile(times, 0.5));
    run.report("frame_during_autosave_p99", percentile(times, 0.99));
}

} // namespace cw::bench
