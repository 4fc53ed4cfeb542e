#include "ui/timeline/overview.h"

#include "ui/theme/canvas.h"
#include "ui/theme/colours.h"

#include <QMouseEvent>

namespace cw {

namespace {

constexpr int overviewWidth = 44;
constexpr int barPixels = 3;

double countsToShow(const Workbench& workbench)
{
    return std::max(workbench.songEnd().toDouble() + countsPerMeasure, 16.0 * countsPerMeasure);
}

QImage drawDensity(const Chart& chart, double shownCounts, QSize size, Progress& progress)
{
    const double countsPerBar = shownCounts / size.height() * barPixels;
    std::vector<int> keys(size.height() / barPixels + 2);
    std::vector<int> all(keys.size());
    for (const Note& note : chart.notes) {
        const auto bar = static_cast<std::size_t>(note.position.toDouble() / countsPerBar);
        keys[bar] += note.isPlayable() ? 1 : 0;
        ++all[bar];
    }
    progress.report(1);
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(colours().base);
    QPainter painter(&picture);
    const auto drawBars = [&](const std::vector<int>& counts, QRgb colour) {
        const double most = std::max(4, std::ranges::max(counts));
        for (int bar = 0; bar < std::ssize(counts); ++bar)
            painter.fillRect(2, size.height() - (bar + 1) * barPixels,
                             qRound(counts[bar] / most * (size.width() - 6)), barPixels, colour);
    };
    drawBars(all, blend(colours().snapLine, colours().beatLine, 0.6));
    drawBars(keys, blend(colours().base, colours().accent, 0.75));
    const TimeAxis axis{0, size.height() / shownCounts, size.height() - 1};
    for (const Bookmark& bookmark : *chart.bookmarks)
        painter.fillRect(0, axis.y(bookmark.position), size.width(), 1, colours().bookmark);
    return picture;
}

} // namespace

Overview::Overview(Workbench& workbench, Navigator& navigator, QWidget* parent)
    : QWidget(parent),
      m_workbench(workbench),
      m_navigator(navigator),
      m_drawing(std::chrono::milliseconds(80), [this] { return prepareDrawing(); })
{
    setFixedWidth(overviewWidth);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Overview"));
    setStatusTip(tr("Click or drag to move through the song"));
    onThemeChange(*this, [this] {
        m_picture = {};
        m_drawing.request();
    });
    connect(&workbench, &Workbench::sessionChanged, this, [this] {
        m_picture = {};
        update();
    });
    connect(&workbench, &Workbench::projectChanged, &m_drawing, &BackgroundWork::request);
    connect(&workbench, &Workbench::stripAdded, this, [this](TimelineStrip* strip) {
        connect(strip, &TimelineStrip::changed, this, [this] {
            if (m_workbench.session() && countsToShow(m_workbench) != m_pictureCounts)
                m_drawing.request();
        });
    });
    for (const auto changed : {&Workbench::viewChanged, &Workbench::playheadChanged})
        connect(&workbench, changed, this, &Overview::repaintMarks);
}

BackgroundWork::Job Overview::prepareDrawing()
{
    if (!m_workbench.session() || height() <= 0)
        return {};
    return [this, chart = m_workbench.session()->chart(), counts = countsToShow(m_workbench),
            area = size()](Progress& progress) {
        return [this, picture = drawDensity(chart, counts, area, progress), counts] {
            m_picture = picture;
            m_pictureCounts = counts;
            update();
        };
    };
}

TimeAxis Overview::axis() const
{
    const double counts = m_picture.isNull() ? countsToShow(m_workbench) : m_pictureCounts;
    return {0, height() / counts, height() - 1};
}

Overview::Marks Overview::marks() const
{
    const Session* session = m_workbench.session();
    if (!session)
        return {};
    const TimeAxis rows = axis();
    const View& view = session->view();
    const int bottom = std::max(4, rows.y(view.bottom));
    const auto playhead = session->playhead();
    return {QRect::span({0, bottom}, {width(), std::min(bottom - 4, rows.y(view.bottom + view.span()))}),
            playhead ? QRect(0, rows.y(*playhead), width(), 1) : QRect()};
}

void Overview::repaintMarks()
{
    for (const Marks& shown : {m_paintedMarks, marks()})
        update((shown.view | shown.playhead).adjusted(0, -1, 0, 1)); // A fractional scale rounds the edges.
}

void Overview::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_workbench.session())
        return;
    QPainter painter(this);
    if (m_picture.isNull())
        painter.fillRect(rect(), colours().base);
    else
        painter.drawImage(rect(), m_picture);
    m_paintedMarks = marks();
    const auto& [view, playhead] = m_paintedMarks;
    Canvas canvas(painter);
    canvas.fill(view & rect(), colours().text & 0x2cffffff);
    for (const int y : {view.top(), view.bottom()})
        canvas.fill({0, y, width(), 1}, colours().dimText);
    canvas.fill(playhead, colours().playhead);
}

void Overview::resizeEvent(QResizeEvent* /*event*/)
{
    m_drawing.request();
}

void Overview::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent* event)
{
    if (const Session* session = m_workbench.session()) {
        const double y = std::max(0.0, event->position().y());
        m_navigator.jumpTo(axis().counts(y) - session->view().span() / 2);
    }
}

void Overview::wheelEvent(QWheelEvent* event)
{
    if (const Session* session = m_workbench.session())
        m_navigator.glideBy(event->angleDelta().y() * session->view().height / 2.0 /
                            int{QWheelEvent::DefaultDeltasPerStep});
}

} // namespace cw
