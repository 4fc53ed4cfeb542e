#include "ui/timeline/event_painter.h"

#include "core/io/files.h"
#include "core/model/event_range.h"
#include "ui/theme/colours.h"

#include <QCoreApplication>

namespace cw {

namespace {

struct EventLook {
    const char* title;
    QRgb colour;
};

const EventLook& lookOf(EventKind kind)
{
    static constexpr auto looks = std::to_array<EventLook>({
        {QT_TRANSLATE_NOOP("Timeline", "Tempo"), 0xfff2a65a},
        {QT_TRANSLATE_NOOP("Timeline", "Stop"), 0xffe58bc0},
        {QT_TRANSLATE_NOOP("Timeline", "Scroll"), 0xff5fcfd6},
        {QT_TRANSLATE_NOOP("Timeline", "Space"), 0xffb59cf2},
        {QT_TRANSLATE_NOOP("Timeline", "Image"), 0xff72b88f},
        {QT_TRANSLATE_NOOP("Timeline", "Layer"), 0xff72b88f},
        {QT_TRANSLATE_NOOP("Timeline", "Top"), 0xff72b88f},
        {QT_TRANSLATE_NOOP("Timeline", "Miss"), 0xffc98f8f},
    });
    return looks.at(static_cast<std::size_t>(kind));
}

QString eventLabel(const Chart& chart, const Event& event)
{
    if (!event.isImage())
        return QString::number(event.value, 'g', 6);
    const auto image = chart.images->find(event.image);
    return image == chart.images->end() ? "?" : toQString(toPath(image->second).stem());
}

void paintBox(const Scene& scene, const Event& event, QRgb colour, Sprites::Shape shape)
{
    if (const Column* column = scene.geometry.find(event.kind)) {
        const QRect box = scene.geometry.box(*column, event.position);
        scene.canvas.copy(box.topLeft(), scene.sprites.labelled(eventLabel(scene.chart(), event),
                                                                {colour, box.size(), shape}));
    }
}

/// An event that the next one of its kind would all but cover is left out: gimmicks have thousands in a
/// measure.
void paintUncovered(const Scene& scene, std::span<const Event> events, bool selected)
{
    std::array<int, EventKinds().size()> lastRow{};
    lastRow.fill(std::numeric_limits<int>::max());
    for (const Event& event : events) {
        int& last = lastRow[static_cast<std::size_t>(event.kind)];
        if (const int row = scene.y(event.position); row <= last - scene.geometry.noteHeight() / 2) {
            last = row;
            paintEvent(scene, event, selected);
        }
    }
}

} // namespace

QString eventLaneTitle(EventKind kind)
{
    return QCoreApplication::translate("Timeline", lookOf(kind).title);
}

void paintEvent(const Scene& scene, const Event& event, bool selected)
{
    // Animations fill their lanes, and must not outshine the notes.
    const QRgb colour =
        blend(colours().field, colours().adapted(lookOf(event.kind).colour), event.isImage() ? 0.3 : 1);
    paintBox(scene, event, selected ? colours().selection : colour, Sprites::Shape::Solid);
}

void paintEvents(const Scene& scene)
{
    // The whole field, so that a partial repaint leaves out the same events as a full one.
    const Range range = scene.geometry.rangeOf(scene.geometry.field());
    const Timing& timing = scene.chart().timing;
    if (range.contains(Position()))
        paintBox(scene, {.value = timing.initialBpm()}, colours().adapted(lookOf(EventKind::Tempo).colour),
                 Sprites::Shape::Hollow);
    paintUncovered(scene, timing.eventsIn(range), false);
    paintUncovered(scene, eventsWithin(scene.session.selection().events, range), true);
}

} // namespace cw
