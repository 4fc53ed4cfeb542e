#include "tests/bench/bench.h"
#include "tests/bench/driving.h"
#include "ui/timeline/navigator.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"

#include <random>

namespace cw::bench {

namespace {

constexpr std::size_t clicksMeasured = 200;

[[maybe_unused]] const bool addedFirstFrame =
    addProbe("first_frame", [](MainWindow& window, const ProbeDone& done) {
        // Runs ahead of the other start-up work, as it is queued from the paint itself.
        struct PaintWatch : QObject {
            std::function<void()> painted;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                if (event->type() == QEvent::Paint)
                    QMetaObject::invokeMethod(this, painted, Qt::QueuedConnection);
                return false;
            }
        };
        static PaintWatch watch;
        watch.painted = [done] { done({}); };
        window.setGeometry(0, 0, 1920, 1080);
        window.timeline().installEventFilter(&watch);
    });

} // namespace

CW_BENCH(first_frame, EachWorkload)
{
    run.report("first_frame", measureStartup("first_frame", run.chartFile()).took);
}

CW_BENCH(frame, EachWorkload)
{
    run.report("frame", medianFrame(run, 0, 1));
    run.report("frame_at_start", medianFrame(run, 0, 0.1));
    run.report("frame_at_end", medianFrame(run, 0.9, 1));
    Session& session = *run.window().workbench().session();
    const auto paintingEveryPixel = QObject::connect(&session, &Session::viewChanged,
                                                     &run.window().timeline(), qOverload<>(&QWidget::update));
    run.report("frame_whole", medianFrame(run, 0, 1));
    QObject::disconnect(paintingEveryPixel);
    View view = session.view();
    view.pixelsPerMeasure = Navigator::leastPixelsPerMeasure;
    session.setView(view);
    run.report("frame_zoomed_out", medianFrame(run, 0, 1));
}

CW_BENCH(place_note, EachWorkload)
{
    const Session& session = *run.window().workbench().session();
    std::mt19937 random(1);
    std::vector<double> times;
    for (std::size_t attempt = 0; attempt < 20 * clicksMeasured && times.size() < clicksMeasured; ++attempt) {
        const QPoint point = pointAtRandom(run, random);
        const std::uint64_t before = session.document().revision();
        const double took = milliseconds([&] { click(run, point); });
        if (session.document().revision() != before)
            times.push_back(took);
    }
    if (times.empty())
        throw Error("no-room", "no click placed a note");
    run.report("place_note", percentile(times, 0.5));
}

} // namespace cw::bench
