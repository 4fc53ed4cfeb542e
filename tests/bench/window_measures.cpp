#include "tests/bench/bench.h"
#include "ui/timeline/navigator.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QWindow>

#include <random>

namespace cw::bench {

namespace {

constexpr int framesMeasured = 200;

[[maybe_unused]] const bool addedFirstFrame =
    addProbe("first_frame", [](MainWindow& window, const std::function<void()>& done) {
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
        watch.painted = done;
        window.setGeometry(0, 0, 1920, 1080);
        window.timeline().installEventFilter(&watch);
    });

/// The median frame, after jumps a page apart through a share of the chart.
double medianFrame(Run& run, double from, double to)
{
    Session& session = *run.window().workbench().session();
    const double length = session.chart().reach().toDouble();
    std::vector<double> times;
    for (int frame = 0; frame < framesMeasured; ++frame) {
        View view = session.view();
        const double room = std::max((to - from) * length - view.span(), 1.5 * view.span());
        view.bottom = from * length + std::fmod((frame + 1) * view.span(), room);
        times.push_back(milliseconds([&] {
            session.setView(view);
            run.flush();
        }));
    }
    return percentile(times, 0.5);
}

void sendMouse(Timeline& timeline, QEvent::Type type, QPoint point)
{
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, point, timeline.mapToGlobal(point), button,
                      type == QEvent::MouseButtonPress ? button : Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&timeline, &event);
}

} // namespace

CW_BENCH(first_frame, EachWorkload)
{
    run.report("first_frame", measureStartup("first_frame", run.chartFile()).milliseconds);
}

CW_BENCH(frame, EachWorkload)
{
    run.report("frame", medianFrame(run, 0, 1));
    run.report("frame_at_start", medianFrame(run, 0, 0.1));
    run.report("frame_at_end", medianFrame(run, 0.9, 1));
    Session& session = *run.window().workbench().session();
    View view = session.view();
    view.pixelsPerMeasure = Navigator::leastPixelsPerMeasure;
    session.setView(view);
    run.report("frame_zoomed_out", medianFrame(run, 0, 1));
}

CW_BENCH(place_note, EachWorkload)
{
    Workbench& workbench = run.window().workbench();
    Timeline& timeline = run.window().timeline();
    Session& session = *workbench.session();
    std::mt19937 random(1);
    std::vector<double> times;
    for (int attempt = 0; attempt < 20 * framesMeasured && times.size() < framesMeasured; ++attempt) {
        const auto counts =
            static_cast<std::int64_t>(random() % (session.chart().reach().count() + countsPerMeasure));
        const Position position =
            workbench.tools().grid.atOrBefore(session.chart().timing.measures(), Position(counts));
        const Lane lane = Lane::key(static_cast<int>(random() % session.chart().layout->laneCount()));
        session.reveal(position, lane);
        const Geometry geometry = timeline.chartGeometry();
        const QPoint point = geometry.box(*geometry.find(lane), position).center();
        sendMouse(timeline, QEvent::MouseMove, point);
        run.flush();
        const std::uint64_t before = session.document().revision();
        const double took = milliseconds([&] {
            sendMouse(timeline, QEvent::MouseButtonPress, point);
            sendMouse(timeline, QEvent::MouseButtonRelease, point);
            run.flush();
        });
        if (session.document().revision() != before)
            times.push_back(took);
    }
    if (times.empty())
        throw Error("no-room", "no click placed a note");
    run.report("place_note", percentile(times, 0.5));
}

} // namespace cw::bench
