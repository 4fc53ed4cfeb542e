#include "ui/preview/game_painter.h"

#include "ui/preview/game_colours.h"
#include "ui/preview/lane_keys.h"

namespace cw {

namespace {

constexpr int beamHeight = 110;
/// These keep the cost of a frame bounded where scrolling piles a whole song onto the screen.
constexpr int mostNotesVisited = 6000;
constexpr int mostBarLines = 64;

QColor faded(QRgb colour, int alpha)
{
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

std::vector<Note> keyNotesIn(const GameScene& scene, const std::vector<Range>& ranges)
{
    std::vector<Note> notes;
    const auto add = [&](const Note& note) {
        if (note.lane.isKey() && note.lane.index() < scene.chart.layout->laneCount() &&
            note.kind != NoteKind::Invisible)
            notes.push_back(note);
    };
    std::ranges::for_each(scene.chart.notes.heldAcross(Position::floorOf(scene.counts)), add);
    int visited = 0;
    for (const Range& range : ranges) {
        for (const Note& note : scene.chart.notes.startingIn(range)) {
            if (++visited > mostNotesVisited)
                break;
            add(note);
        }
    }
    std::ranges::stable_sort(notes, {}, [&](const Note& note) {
        return FieldGeometry::layerOf(scene.chart.layout->lanes[note.lane.index()].role);
    });
    return notes;
}

} // namespace

void GamePainter::setBackdrop(QImage image)
{
    m_backdrop = std::move(image);
    m_stage = {};
}

void GamePainter::prepare(qreal pixelRatio, QSize size, const Chart& chart)
{
    if (m_timing != chart.timing)
        m_scroll = ScrollMap(chart.timing);
    m_timing = chart.timing;
    if (m_layout == chart.layout && m_stage.size() == size * pixelRatio)
        return;
    m_layout = chart.layout;
    m_geometry = FieldGeometry(*m_layout, size);
    m_lights.assign(m_layout->lanes.size(), {});
    m_stage = paintedImage(size, pixelRatio, gameColours().base,
                           [&](QPainter& painter) { paintStage(painter, size); });
}

void GamePainter::paintKey(QPainter& painter, int lane, bool isLit) const
{
    const LaneInfo& info = m_layout->lanes[lane];
    const QRect key = m_geometry.key(lane);
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(blend(gameColours().window, gameColours().lane(info.role), isLit ? 1 : 0.2)));
    painter.drawRoundedRect(key, 4, 4);
    painter.setPen(QColor(isLit ? gameColours().field : gameColours().text));
    painter.drawText(key, Qt::AlignCenter, keyCap(info));
}

void GamePainter::paintStage(QPainter& painter, QSize size) const
{
    if (!m_backdrop.isNull()) {
        QRect place({}, m_backdrop.size().scaled(size, Qt::KeepAspectRatio));
        place.moveCenter(QRect({}, size).center());
        painter.drawImage(place, m_backdrop);
    }
    const QRect field = m_geometry.field();
    painter.fillRect(field, faded(gameColours().field, m_backdrop.isNull() ? 255 : 170));
    painter.fillRect(field.left(), field.height(), field.width(), size.height(), QColor(gameColours().field));
    for (int lane = 0; lane < m_layout->laneCount(); ++lane) {
        const LaneRole role = m_layout->lanes[lane].role;
        if (FieldGeometry::layerOf(role) < FieldGeometry::laneLayer)
            continue;
        const QRect rect = m_geometry.lane(lane);
        painter.fillRect(rect, faded(gameColours().lane(role), role == LaneRole::WhiteKey ? 6 : 14));
        painter.fillRect(rect.left(), 0, 1, rect.height(), faded(gameColours().text, 20));
    }
    for (const int x : {field.left() - 2, field.right() + 1})
        painter.fillRect(x, 0, 2, size.height(), QColor(gameColours().border));
    QLinearGradient glow(0, field.height() - 28, 0, field.height());
    glow.setStops({{0, faded(gameColours().accent, 0)}, {1, faded(gameColours().accent, 70)}});
    painter.fillRect(field.left(), field.height() - 28, field.width(), 28, glow);
    painter.fillRect(field.left(), field.height(), field.width(), 3, QColor(gameColours().accent));
    for (int lane = 0; lane < m_layout->laneCount(); ++lane)
        paintKey(painter, lane, false);
}

void GamePainter::paintLight(Canvas& canvas, int lane)
{
    const QRect column = m_geometry.lane(lane);
    const QRect beam = column.adjusted(0, column.height() - beamHeight, 0, 0);
    const QRect whole = beam | m_geometry.key(lane);
    const auto paintBeamAndKey = [&](QPainter& into) {
        into.translate(-whole.topLeft());
        const QRgb colour = gameColours().lane(m_layout->lanes[lane].role);
        QLinearGradient gradient(beam.topLeft(), beam.bottomLeft());
        gradient.setStops({{0, faded(colour, 0)}, {0.7, faded(colour, 50)}, {1, faded(colour, 170)}});
        into.fillRect(beam, gradient);
        paintKey(into, lane, true);
    };
    QImage& light = m_lights[lane];
    if (light.isNull())
        light = paintedImage(whole.size(), canvas.pixelRatio(), qRgba(0, 0, 0, 0), paintBeamAndKey);
    canvas.copy(whole.topLeft(), light);
}

void GamePainter::paintNote(Canvas& canvas, const Note& note, int headY, int tailY, bool isLost) const
{
    const LaneRole role = m_layout->lanes[note.lane.index()].role;
    const QRect lane = m_geometry.lane(note.lane.index()).adjusted(2, 0, -1, 0);
    const int noteThickness = std::clamp(lane.width() / 4, 8, 14);
    const auto bar = [&](int inset, int top, int bottom, QRgb colour) {
        canvas.fill(QRect(lane.left() + inset, top, lane.width() - 2 * inset, bottom - top) &
                        m_geometry.field(),
                    colour);
    };
    if (note.kind == NoteKind::Mine) {
        bar(2, headY - noteThickness + 2, headY, gameColours().error);
        bar(4, headY - noteThickness + 4, headY - 2, gameColours().field);
        return;
    }
    const QRgb colour = blend(gameColours().field, gameColours().lane(role), isLost ? 0.35 : 1);
    const bool isWide = FieldGeometry::layerOf(role) < FieldGeometry::laneLayer;
    if (note.isHold()) {
        const auto [top, bottom] = std::minmax(headY, tailY);
        bar(isWide ? 0 : 3, top, bottom, blend(gameColours().field, colour, isWide ? 0.6 : 0.75));
        bar(isWide ? 2 : 5, top, bottom, blend(gameColours().field, colour, isWide ? 0.3 : 0.45));
        bar(0, tailY - 4, tailY, colour);
    }
    // Thicker, so that it still shows under a note in a lane.
    const int top = headY - noteThickness - (isWide ? 4 : 0);
    bar(0, top, headY, blend(colour, gameColours().field, 0.35));
    bar(0, top, headY - 2, colour);
    bar(0, top, top + 1, blend(colour, 0xffffffff, 0.6));
}

void GamePainter::paintMoving(Canvas& canvas, const GameScene& scene) const
{
    const int lineY = m_geometry.lineY();
    const double scale = lineY * scene.speed * m_scroll.spacingAt(scene.counts) / (2 * countsPerMeasure);
    const double here = m_scroll.distanceAt(scene.counts);
    const auto yOf = [&](Position position) {
        const double distance = m_scroll.distanceAt(std::max(scene.counts, position.toDouble())) - here;
        return lineY - static_cast<int>(std::clamp(distance * scale, -1e5, 1e5));
    };
    const std::vector<Range> ranges =
        m_scroll.rangesWithin(scene.counts, lineY / std::max(std::abs(scale), 1e-6));

    const Measures& measures = m_timing.measures();
    const QRect field = m_geometry.field();
    int barLines = 0;
    for (const Range& range : ranges) {
        for (int measure = measures.at(range.begin);
             measures.start(measure) < range.end && barLines < mostBarLines; ++measure) {
            if (!range.contains(measures.start(measure)))
                continue;
            canvas.fill(QRect(field.left(), yOf(measures.start(measure)), field.width(), 1) & field,
                        gameColours().beatLine);
            ++barLines;
        }
    }
    for (const Note& note : keyNotesIn(scene, ranges)) {
        if (scene.judge && !note.isHold() && scene.judge->wasHit(note))
            continue;
        const bool isLost = scene.judge && note.position.toDouble() < scene.counts &&
                            !scene.judge->isHolding(note.lane.index());
        paintNote(canvas, note, yOf(note.position), yOf(note.end()), isLost);
    }
}

void GamePainter::paint(QPainter& painter, QSize size, const GameScene& scene)
{
    Canvas canvas(painter);
    prepare(canvas.pixelRatio(), size, scene.chart);
    canvas.copy({}, m_stage);
    paintMoving(canvas, scene);
    for (int lane = 0; lane < m_layout->laneCount(); ++lane) {
        if (scene.lit[lane])
            paintLight(canvas, lane);
    }
}

} // namespace cw
