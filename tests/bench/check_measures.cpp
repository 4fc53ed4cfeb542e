#include "core/audio/sound_bank.h"
#include "core/check/check.h"
#include "core/check/statistics.h"
#include "tests/bench/bench.h"

namespace cw::bench {

CW_BENCH(check, EachWorkload)
{
    // As the Problems panel runs it after an edit: the sounds are loaded, and the mix waits for a pause.
    const Project& project = run.project();
    const CheckOptions options{.sounds = std::make_shared<SoundBank>(SoundOptions{project.folder}),
                               .mix = false};
    Progress progress;
    const auto check = [&] { std::ignore = checkProject(project, options, progress); };
    run.report("check_with_loading", milliseconds(check));
    run.report("check", fastestMilliseconds(check));
}

CW_BENCH(statistics, EachWorkload)
{
    const Chart& chart = run.project().charts.front();
    run.report("statistics", fastestMilliseconds([&] { std::ignore = statisticsOf(chart); }));
}

} // namespace cw::bench
