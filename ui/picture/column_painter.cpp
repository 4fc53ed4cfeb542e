#include "ui/picture/column_painter.h"

#include "ui/picture/chart_picture.h"
#include "ui/theme/colours.h"

#include <set>

namespace cw::picture {

namespace {

constexpr double numbersWidth = 34;
constexpr double labelsWidth = 48;
constexpr double labelHeight = 12;
constexpr double noteHeight = 5;

double widthOf(LaneRole role)
{
    static constexpr std::array<double, 6> byRole{15, 13, 15, 26, 18, 22};
    return byRole.at(static_cast<std::size_t>(role));
}

void paintMine(QPainter& painter, const QRectF& place, QRgb colour)
{
    constexpr double arm = 3;
    const QPointF centre = place.center();
    painter.setPen(QPen(QColor(colour), 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

} // namespace

void setText(QPainter& painter, int pixels, QRgb colour, QFont::Weight weight)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    painter.setFont(font);
    painter.setPen(QColor(colour));
}

ColumnPainter::ColumnPainter(const Chart& chart, const Colours& colours)
    : m_chart(chart), m_colours(colours), m_right(numbersWidth)
{
    constexpr double playersGap = 10;
    int player = 0;
    for (const LaneInfo& lane : chart.layout->lanes) {
        if (std::exchange(player, lane.player) != lane.player && !m_lanes.empty())
            m_right += playersGap;
        m_lanes.push_back({m_right, widthOf(lane.role), m_colours.lane(lane.role)});
        m_right += m_lanes.back().width;
    }
}

double ColumnPainter::width() const
{
    return m_right + labelsWidth;
}

void ColumnPainter::paint(QPainter& painter, const Column& column) const
{
    paintLanes(painter, column);
    paintMeasures(painter, column);
    paintTiming(painter, column);
    paintNotes(painter, column);
}

void ColumnPainter::paintLanes(QPainter& painter, const Column& column) const
{
    const double height = column.height();
    for (const LaneBox& lane : m_lanes) {
        painter.fillRect(QRectF(lane.left, -height, lane.width, height), QColor(m_colours.snapLine));
        painter.fillRect(QRectF(lane.left + 0.5, -height, lane.width - 1, height),
                         QColor(blend(m_colours.field, lane.colour, 0.04)));
    }
}

void ColumnPainter::paintLine(QPainter& painter, double y, QRgb colour, double overhang) const
{
    painter.fillRect(QRectF(numbersWidth, y, m_right - numbersWidth + overhang, 1), QColor(colour));
}

void ColumnPainter::paintMeasures(QPainter& painter, const Column& column) const
{
    constexpr int mostBeats = 64;
    setText(painter, 11, m_colours.dimText, QFont::DemiBold);
    double freeBelow = labelHeight;
    for (const Band& band : column.bands) {
        const double beats = m_chart.timing.measures().factor(band.measure) * 4;
        for (int beat = 1; beat < beats && beats <= mostBeats; ++beat)
            paintLine(painter, -band.bottom - band.height * beat / beats, m_colours.beatLine);
        paintLine(painter, -band.bottom, m_colours.barLine);
        if (-band.bottom > freeBelow)
            continue;
        freeBelow = -band.bottom - labelHeight;
        painter.drawText(QRectF(0, freeBelow, numbersWidth - 5, labelHeight + 2),
                         static_cast<int>(Qt::AlignRight | Qt::AlignBottom) | Qt::TextDontClip,
                         QString::number(band.measure));
    }
    paintLine(painter, -column.height(), m_colours.barLine);
}

void ColumnPainter::paintTiming(QPainter& painter, const Column& column) const
{
    double freeBelow = labelHeight;
    std::set<int> lines;
    const auto mark = [&](Position position, QRgb colour, const QString& text) {
        const double y = column.yOf(position);
        if (lines.insert(qRound(y)).second)
            paintLine(painter, y, colour, 3);
        // A label makes way for the one below it, but is left out before it strays from its line.
        const double foot = std::min(y + labelHeight / 2, freeBelow);
        if (foot < y - 1.5 * labelHeight)
            return;
        freeBelow = foot - labelHeight;
        setText(painter, 10, colour, QFont::DemiBold);
        painter.drawText(QRectF(m_right + 5, freeBelow, labelsWidth + numbersWidth / 3, labelHeight),
                         Qt::AlignLeft | Qt::AlignVCenter, text);
    };
    const TempoMap& tempos = m_chart.timing.tempoMap();
    std::optional<Position> tempoMarked;
    const auto markTempo = [&](Position position) {
        if (std::exchange(tempoMarked, position) != position)
            mark(position, m_colours.playhead, QString::number(tempos.bpmAt(position), 'g', 6));
    };
    if (column.range().begin.isZero())
        markTempo({});
    for (const Event& event : m_chart.timing.eventsIn(column.range())) {
        if (event.kind == EventKind::Tempo && event.value > 0)
            markTempo(event.position);
        else if (event.kind == EventKind::Stop && event.value > 0)
            mark(event.position, m_colours.warning,
                 PictureText::tr("‖ %1 s").arg(
                     event.value / stopUnitsPerMeasure * 240 / tempos.bpmAt(event.position), 0, 'g', 2));
    }
}

void ColumnPainter::paintNotes(QPainter& painter, const Column& column) const
{
    const Range range = column.range();
    // Notes that would cover each other are drawn once, which bounds a PDF's size.
    std::set<std::tuple<int, NoteKind, int, int>> drawn;
    for (const Note& note : m_chart.notes.overlapping(range)) {
        if (!note.lane.isKey() || note.lane.index() >= std::ssize(m_lanes) ||
            note.kind == NoteKind::Invisible)
            continue;
        const double head = column.yOf(note.position);
        const double tail = column.yOf(note.end());
        if (!drawn.emplace(note.lane.index(), note.kind, qRound(head), qRound(tail)).second)
            continue;
        const LaneBox& lane = m_lanes[note.lane.index()];
        const auto capAt = [&](double y) {
            return QRectF(lane.left + 1, y - noteHeight + 1, lane.width - 2, noteHeight);
        };
        if (note.kind == NoteKind::Mine) {
            paintMine(painter, capAt(head), m_colours.error);
            continue;
        }
        if (note.isHold()) {
            painter.fillRect(QRectF(lane.left + 3, tail, lane.width - 6, head - tail),
                             QColor(blend(m_colours.field, lane.colour, 0.55)));
            if (note.end() <= range.end && note.end() > range.begin)
                painter.fillRect(capAt(tail).adjusted(0, 2, 0, 0), QColor(lane.colour));
        }
        if (note.position >= range.begin)
            painter.fillRect(capAt(head), QColor(lane.colour));
    }
}

} // namespace cw::picture
