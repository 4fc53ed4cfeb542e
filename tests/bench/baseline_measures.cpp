#include "tests/bench/bench.h"
#include "tests/bench/driving.h"
#include "ui/session/sound_text.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"

#include <QPainter>

// Frames as simpler editors paint them, in the timeline's place. They show on any machine what its design
// gains. A frame that paints nothing shows what the display itself costs.

namespace cw::bench {

namespace {

/// Covers the timeline, which then paints nothing itself.
class StandIn : public QWidget {
public:
    using Painting = std::function<void(QPainter&, const Geometry&)>;

    StandIn(MainWindow& window, Painting painting)
        : QWidget(&window.timeline()), m_timeline(window.timeline()), m_painting(std::move(painting))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        resize(m_timeline.size());
        connect(&window.workbench(), &Workbench::viewChanged, this, qOverload<>(&QWidget::update));
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_painting(painter, m_timeline.chartGeometry());
    }

private:
    Timeline& m_timeline;
    Painting m_painting;
};

/// Asks each note of the chart whether it is on screen.
std::size_t walkEveryNote(const Chart& chart, const Geometry& geometry)
{
    return std::ranges::count_if(chart.notes, [&](const Note& note) {
        const Column* column = geometry.find(note.lane);
        return column && !geometry.extent(*column, note).isEmpty();
    });
}

void drawPlainGrid(QPainter& painter, const Geometry& geometry, const Measures& measures, Grid grid)
{
    const QRect field = geometry.field();
    painter.fillRect(painter.window(), Qt::black);
    painter.setPen(Qt::darkGray);
    for (const Column& column : geometry.columns()) {
        painter.drawLine(column.left, 0, column.left, field.bottom());
        painter.drawText(QRect(column.left, 0, column.width, field.top()), Qt::AlignCenter,
                         QString::number(column.index));
    }
    const Range range = geometry.rangeOf(field);
    for (Position line = grid.atOrBefore(measures, std::max(range.begin, Position())); line < range.end;
         line = grid.after(measures, line)) {
        const int y = geometry.axis().y(line);
        painter.drawLine(0, y, field.right(), y);
        if (const int measure = measures.at(line); measures.start(measure) == line)
            painter.drawText(2, y - 2, QString::number(measure));
    }
}

void drawPlainNotes(QPainter& painter, const Geometry& geometry, const Session& session)
{
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setPen(Qt::black);
    for (const Note& note : session.chart().notes.overlapping(geometry.rangeOf(geometry.field()))) {
        if (const Column* column = geometry.find(note.lane)) {
            painter.fillRect(geometry.extent(*column, note), Qt::lightGray);
            painter.drawText(geometry.box(*column, note.position), Qt::AlignCenter,
                             shortSoundText(session.project().sound(note.sound)));
        }
    }
}

} // namespace

CW_BENCH(baselines, EachWorkload)
{
    const Workbench& workbench = run.window().workbench();
    const Session& session = *workbench.session();
    const auto medianWith = [&](StandIn::Painting painting) {
        const StandIn standIn(run.window(), std::move(painting));
        return medianFrame(run, 0, 1, 60);
    };

    TimelinePainter ours;
    std::size_t onScreen = 0;
    run.report("baseline_walking_every_note", medianWith([&](QPainter& painter, const Geometry& geometry) {
                   onScreen += walkEveryNote(session.chart(), geometry);
                   ours.paint(painter, painter.window(), workbench, geometry, {});
               }));
    run.report("baseline_plain_drawing", medianWith([&](QPainter& painter, const Geometry& geometry) {
                   drawPlainGrid(painter, geometry, session.chart().timing.measures(),
                                 workbench.tools().grid);
                   drawPlainNotes(painter, geometry, session);
               }));
    run.report("baseline_flush_alone",
               medianWith([](QPainter& /*painter*/, const Geometry& /*geometry*/) {}));
    if (onScreen == 0)
        throw Error("no-notes", "no note was on screen");
}

} // namespace cw::bench
