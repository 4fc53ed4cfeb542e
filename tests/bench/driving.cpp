#include "tests/bench/driving.h"

#include "ui/panels/common/live_panel.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"

#include <QDeadlineTimer>
#include <QDockWidget>
#include <QEventLoop>
#include <QMouseEvent>

#include <cmath>
#include <ctime>

namespace cw::bench {

using namespace std::chrono_literals;

namespace {

void sendMouse(Timeline& timeline, QEvent::Type type, QPoint point)
{
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, point, timeline.mapToGlobal(point), button,
                      type == QEvent::MouseButtonPress ? button : Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&timeline, &event);
}

} // namespace

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

bool runEventsUntil(const std::function<bool()>& isReached, std::chrono::milliseconds most)
{
    for (const QDeadlineTimer deadline(most); !isReached() && !deadline.hasExpired();)
        runEventsFor(1ms);
    return isReached();
}

void waitUntilIdle()
{
    constexpr int mostRounds = 200;
    int quietRounds = 0;
    for (int round = 0; round < mostRounds && quietRounds < 3; ++round) {
        const std::clock_t before = std::clock();
        runEventsFor(100ms);
        quietRounds = std::clock() - before < CLOCKS_PER_SEC / 200 ? quietRounds + 1 : 0;
    }
}

LivePanel& problemsPanel(MainWindow& window)
{
    for (QWidget* widget : window.findChild<QDockWidget*>("problems")->findChildren<QWidget*>()) {
        if (auto* panel = dynamic_cast<LivePanel*>(widget); panel && panel->isVisible())
            return *panel;
    }
    throw Error("no-checks", "the Problems panel is out of sight, so no checks run");
}

void waitForChecks(MainWindow& window)
{
    if (!runEventsUntil([&panel = problemsPanel(window)] { return panel.isUpToDate(); }, 120s))
        throw Error("no-checks", "the live checks never ended");
}

double medianFrame(Run& run, double from, double to, int frames)
{
    Session& session = *run.window().workbench().session();
    const double length = session.chart().reach().toDouble();
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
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

QPoint pointAtRandom(Run& run, std::mt19937& random)
{
    Workbench& workbench = run.window().workbench();
    Timeline& timeline = run.window().timeline();
    const Chart& chart = workbench.session()->chart();
    const auto counts = static_cast<std::int64_t>(random() % (chart.reach().count() + countsPerMeasure));
    const Position position = workbench.tools().grid.atOrBefore(chart.timing.measures(), Position(counts));
    const Lane lane = Lane::key(static_cast<int>(random() % chart.layout->laneCount()));
    workbench.session()->reveal(position, lane);
    const Geometry geometry = timeline.chartGeometry();
    const QPoint point = geometry.box(*geometry.find(lane), position).center();
    sendMouse(timeline, QEvent::MouseMove, point);
    run.flush();
    return point;
}

void click(Run& run, QPoint point)
{
    sendMouse(run.window().timeline(), QEvent::MouseButtonPress, point);
    sendMouse(run.window().timeline(), QEvent::MouseButtonRelease, point);
    run.flush();
}

HoldWatch::HoldWatch()
{
    m_pulse.setTimerType(Qt::PreciseTimer);
    m_pulse.callOnTimeout([this] { beat(); });
    m_pulse.start(2ms);
}

void HoldWatch::beat()
{
    const Took now = clockNow();
    m_longest.raiseTo(now - std::exchange(m_lastBeat, now));
}

Took HoldWatch::longest()
{
    beat();
    return m_longest;
}

} // namespace cw::bench
