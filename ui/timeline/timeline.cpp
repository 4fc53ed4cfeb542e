#include "ui/timeline/timeline.h"

#include "ui/session/position_text.h"
#include "ui/theme/colours.h"
#include "ui/timeline/in_place_editing.h"
#include "ui/timeline/view_gestures.h"
#include "ui/timeline/write_gestures.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

namespace cw {

namespace {

constexpr double wheelPixels = 128;
constexpr double wheelZoom = 1.189207115002721; // Four notches double it.

EventKinds kindsOf(std::initializer_list<EventKind> kinds)
{
    EventKinds set;
    for (const EventKind kind : kinds)
        set.set(static_cast<std::size_t>(kind));
    return set;
}

} // namespace

Timeline::Timeline(Workbench& workbench, Navigator& navigator, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_navigator(navigator)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Timeline"));
    setMinimumSize(240, 160);
    m_edgeTimer.setInterval(16);
    m_edgeTimer.callOnTimeout(this, &Timeline::scrollAtEdge);
    onThemeChange(*this, [this] { m_painter = {}; });

    connect(&workbench, &Workbench::projectChanged, this, &Timeline::followProject);
    for (const auto changed :
         {&Workbench::selectionChanged, &Workbench::marksChanged, &Workbench::viewChanged,
          &Workbench::toolsChanged, &Workbench::currentSoundChanged})
        connect(&workbench, changed, this, &Timeline::refresh);
    connect(&workbench, &Workbench::playheadChanged, this, &Timeline::repaintChanges);
    connect(&workbench, &Workbench::timelineFocusRequested, this, qOverload<>(&QWidget::setFocus));
    connect(&workbench, &Workbench::laneRevealRequested, this,
            [this](Lane lane) { scrollColumnsTo(chartGeometry().firstColumnShowing(lane)); });
    connect(&workbench, &Workbench::stripAdded, this, [this](TimelineStrip* strip) {
        connect(strip, &TimelineStrip::changed, this, [this] {
            m_appearance.reset();
            refresh();
        });
    });
}

Geometry Timeline::chartGeometry() const
{
    const Session& session = *m_workbench.session();
    ExtraColumns extras{.events =
                            m_usedEvents | kindsOf({EventKind::Scroll, EventKind::Tempo, EventKind::Stop})};
    if (m_workbench.tools().allEventLanes)
        extras.events.set();
    for (const TimelineStrip* strip : m_workbench.strips())
        extras.stripWidths.push_back(strip->width(session));
    if (const Chart* other = session.comparedChart();
        other && session.comparison()->style == Comparison::Style::SideBySide)
        extras.compared = &*other->layout;
    return {session.chart(), session.view(), size(), extras};
}

void Timeline::followProject()
{
    // An undo or another tab in mid-drag takes away what the gesture was holding.
    cancelGesture();
    m_preview = {};
    Session* session = m_workbench.session();
    if (!session) {
        m_appearance.reset();
        emit pointerDescribed({}, {});
        return;
    }
    if (&m_scannedTiming.events() != &session->chart().timing.events()) {
        m_scannedTiming = session->chart().timing;
        m_usedEvents.reset();
        for (const Event& event : m_scannedTiming.events())
            m_usedEvents |= kindsOf({event.kind});
    }
    resizeEvent(nullptr);
}

void Timeline::refresh()
{
    if (!m_workbench.session())
        return;
    const Geometry geometry = chartGeometry();
    emit columnsChanged(m_workbench.session()->view().firstColumn, geometry.lastFirstColumn(),
                        static_cast<int>(geometry.columns().size()));
    if (m_gesture) {
        m_preview = m_gesture->preview(geometry);
        repaintChanges();
    } else {
        trackMouse();
    }
}

void Timeline::scrollColumnsTo(int firstColumn)
{
    if (Session* session = m_workbench.session()) {
        View view = session->view();
        view.firstColumn = std::clamp(firstColumn, 0, chartGeometry().lastFirstColumn());
        session->setView(view);
    }
}

void Timeline::paintEvent(QPaintEvent* event)
{
    if (m_workbench.session()) {
        QPainter painter(this);
        m_painter.paint(painter, event->region(), m_workbench, chartGeometry(), m_preview);
    }
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    if (Session* session = m_workbench.session()) {
        View view = session->view();
        view.height = std::max(1, height() - Geometry::headerHeight);
        session->setView(view);
        refresh();
    }
}

bool Timeline::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave && !m_gesture) {
        m_mouse.reset();
        refresh();
    } else if (type == QEvent::ShortcutOverride && m_gesture &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        cancelGesture();
        refresh();
        event->accept();
        return true;
    } else if ((type == QEvent::KeyPress || type == QEvent::KeyRelease) && m_workbench.session()) {
        // The ghost shows what Ctrl and Shift would place.
        m_modifiers = QGuiApplication::queryKeyboardModifiers();
        trackMouse();
    }
    return QWidget::event(event);
}

void Timeline::noteMouse(const QSinglePointEvent& event)
{
    m_mouse = event.position().toPoint();
    m_modifiers = event.modifiers();
}

Pointer Timeline::pointer(const Geometry& geometry) const
{
    return pointerAt(m_mouse.value_or(QPoint(-1, -1)), m_modifiers, geometry, *m_workbench.session(),
                     m_workbench.tools());
}

void Timeline::trackMouse()
{
    const Session& session = *m_workbench.session();
    const Geometry geometry = chartGeometry();
    const Pointer now = pointer(geometry);
    if (m_gesture) {
        // Held here, because a strip may edit while it is dragged, which drops the gesture.
        const std::shared_ptr<Gesture> gesture = m_gesture;
        gesture->move(now, geometry);
        if (m_gesture)
            m_preview = gesture->preview(chartGeometry());
    } else {
        m_preview = hoverPreview(session, m_workbench.tools(), now);
    }
    repaintChanges();
    if (!m_mouse) {
        emit pointerDescribed({}, {});
        return;
    }
    const Timing& timing = session.chart().timing;
    const Position place = now.note && !m_gesture ? now.note->position : now.snapped;
    emit pointerDescribed(positionText(timing.measures(), place) + "    " + timeText(timing.seconds(place)),
                          now.isIn(Column::Kind::Strip) ? m_workbench.strips()[now.column->index]->hint()
                                                        : gestureHint(session, m_workbench.tools(), now));
}

void Timeline::repaintChanges()
{
    if (const Session* session = m_workbench.session()) {
        Appearance now(*session, m_workbench.tools(), chartGeometry(), m_preview);
        update(m_appearance ? now.changedSince(*m_appearance) : rect());
        m_appearance = std::move(now);
    }
}

void Timeline::cancelGesture()
{
    if (const auto gesture = takeGesture())
        gesture->cancel();
}

std::shared_ptr<Gesture> Timeline::takeGesture()
{
    m_edgeTimer.stop();
    m_navigator.setHeld(false);
    return std::exchange(m_gesture, nullptr);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    Session* session = m_workbench.session();
    if (!session || m_gesture)
        return;
    noteMouse(*event);
    const Tools& tools = m_workbench.tools();
    const Geometry geometry = chartGeometry();
    const Pointer start = pointer(geometry);
    m_gestureButton = event->button();
    if (m_gestureButton == Qt::MiddleButton) {
        m_gesture = std::make_shared<PanGesture>(*session, tools, start, m_navigator);
    } else if (start.isIn(Column::Kind::Strip)) {
        m_gesture = std::make_shared<StripGesture>(
            *session, tools, start, *m_workbench.strips()[start.column->index], m_gestureButton);
    } else if (m_gestureButton == Qt::LeftButton && tools.tool == Tool::Write && !start.event &&
               start.isIn(Column::Kind::Event)) {
        editEventInPlace(*this, m_workbench, geometry, start);
    } else {
        m_gesture = beginGesture(*session, tools, start, m_gestureButton);
    }
    m_navigator.setHeld(m_gesture != nullptr);
    if (m_gesture && m_gestureButton == Qt::LeftButton)
        m_edgeTimer.start();
    refresh();
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    noteMouse(*event);
    if (m_workbench.session())
        trackMouse();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_gesture || event->button() != m_gestureButton)
        return;
    mouseMoveEvent(event);
    if (const auto gesture = takeGesture())
        gesture->finish();
    refresh();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!m_workbench.session())
        return;
    noteMouse(*event);
    const Geometry geometry = chartGeometry();
    const Pointer at = pointer(geometry);
    if (event->button() == Qt::LeftButton && at.isIn(Column::Kind::Event))
        editEventInPlace(*this, m_workbench, geometry, at);
    else if (event->button() == Qt::LeftButton && at.isIn(Column::Kind::Ruler))
        editMeasureInPlace(*this, m_workbench, geometry, at);
    else
        mousePressEvent(event);
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const Session* session = m_workbench.session();
    if (!session)
        return;
    noteMouse(*event);
    const QPoint angle =
        m_modifiers.testFlag(Qt::ShiftModifier) ? event->angleDelta().transposed() : event->angleDelta();
    const double notches = angle.y() / double{QWheelEvent::DefaultDeltasPerStep};
    constexpr int anglePerColumn = QWheelEvent::DefaultDeltasPerStep / 2;
    m_sidewaysWheel -= angle.x();
    scrollColumnsTo(session->view().firstColumn + m_sidewaysWheel / anglePerColumn);
    m_sidewaysWheel %= anglePerColumn;
    if (m_modifiers.testFlag(Qt::ControlModifier))
        m_navigator.zoomBy(std::pow(wheelZoom, notches), height() - event->position().y());
    else if (event->phase() != Qt::NoScrollPhase)
        m_navigator.scrollBy(event->pixelDelta().y());
    else
        m_navigator.glideBy(notches * wheelPixels);
    trackMouse();
}

void Timeline::scrollAtEdge()
{
    const QPoint mouse = m_mouse.value_or(rect().center());
    const int beyond =
        std::max(0, Geometry::headerHeight - mouse.y()) - std::max(0, mouse.y() - height() + 2);
    if (beyond == 0)
        return;
    m_navigator.scrollBy(std::clamp(beyond / 2.0, -80.0, 80.0));
    trackMouse();
}

} // namespace cw
