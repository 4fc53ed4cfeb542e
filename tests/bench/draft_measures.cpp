#include "core/audio/sound_bank.h"
#include "core/draft/drafting.h"
#include "core/level/level.h"
#include "tests/bench/bench.h"

namespace cw::bench {

CW_BENCH(draft, EachWorkload)
{
    const Project& project = run.project();
    const DraftOptions options{.density = 10,
                               .sounds = std::make_shared<SoundBank>(SoundOptions{project.folder})};
    Progress progress;
    const auto draftOnce = [&] {
        Draft draft{project};
        draftChart(draft, options, progress);
    };
    run.report("draft_with_loading", milliseconds(draftOnce));
    run.report("draft", fastestMilliseconds(draftOnce));
    run.report("level_estimate",
               fastestMilliseconds([&] { std::ignore = estimateLevel(project.charts.front()); }));
}

} // namespace cw::bench
