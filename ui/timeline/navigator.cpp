#include "ui/timeline/navigator.h"

namespace cw {

namespace {

using namespace std::chrono_literals;

constexpr double marginPixels = 24;
constexpr int spareMeasures = 256;
constexpr double glideMilliseconds = 35;
constexpr double playheadHeight = 0.2;
constexpr auto followPause = 2s;

double countsOf(const View& view, double pixels)
{
    return pixels / view.pixelsPerMeasure * countsPerMeasure;
}

void showView(Session& session, View view)
{
    const double last = session.chart().reach().toDouble() + spareMeasures * countsPerMeasure;
    view.bottom =
        std::clamp(view.bottom, -countsOf(view, marginPixels), std::max(last, session.view().bottom));
    session.setView(view);
}

} // namespace

Navigator::Navigator(Workbench& workbench) : m_workbench(workbench)
{
    m_glideTimer.setInterval(8ms);
    m_glideTimer.setTimerType(Qt::PreciseTimer);
    m_glideTimer.callOnTimeout(this, &Navigator::glide);
    connect(&workbench, &Workbench::playheadChanged, this, &Navigator::followPlayhead);
    connect(&workbench, &Workbench::sessionChanged, this, [this] {
        m_glideTimer.stop();
        m_glidePixels = 0;
    });
}

void Navigator::jumpTo(double bottom)
{
    Session& session = *m_workbench.session();
    View view = session.view();
    view.bottom = bottom;
    showView(session, view);
    if (session.playhead())
        m_followPause.setRemainingTime(followPause);
}

void Navigator::scrollBy(double pixels)
{
    const View& view = m_workbench.session()->view();
    jumpTo(view.bottom + countsOf(view, pixels));
}

void Navigator::glideBy(double pixels)
{
    m_glidePixels += pixels;
    if (!m_glideTimer.isActive()) {
        m_glideClock.start();
        m_glideTimer.start();
    }
}

void Navigator::glide()
{
    const double left =
        m_glidePixels * std::exp(static_cast<double>(-m_glideClock.restart()) / glideMilliseconds);
    const double rest = std::abs(left) < 0.5 ? 0 : left;
    scrollBy(std::exchange(m_glidePixels, rest) - rest);
    if (rest == 0)
        m_glideTimer.stop();
}

void Navigator::zoomBy(double factor, double height)
{
    Session& session = *m_workbench.session();
    View view = session.view();
    const double fixed = view.bottom + countsOf(view, height);
    view.pixelsPerMeasure =
        std::clamp(view.pixelsPerMeasure * factor, leastPixelsPerMeasure, mostPixelsPerMeasure);
    view.bottom = fixed - countsOf(view, height);
    showView(session, view);
}

void Navigator::followPlayhead()
{
    Session* session = m_workbench.session();
    if (!session || !session->playhead()) {
        m_followPause = {};
        return;
    }
    if (m_held || !m_workbench.tools().followPlayback || !m_followPause.hasExpired())
        return;
    View view = session->view();
    const double wanted = *session->playhead() - view.span() * playheadHeight;
    // A playhead that starts below its place runs up to it before the view moves.
    if (wanted > view.bottom || *session->playhead() < view.bottom) {
        view.bottom = wanted;
        showView(*session, view);
    }
}

} // namespace cw
