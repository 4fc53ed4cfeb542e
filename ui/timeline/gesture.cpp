#include "ui/timeline/gesture.h"

#include "ui/session/sound_text.h"
#include "ui/timeline/drag_gestures.h"
#include "ui/timeline/select_gestures.h"
#include "ui/timeline/write_gestures.h"

namespace cw {

namespace {

constexpr int slipPixels = 6;

std::unique_ptr<Gesture> beginRightClick(Session& session, const Tools& tools, const Pointer& pointer)
{
    if (pointer.note && (pointer.hasShift() || tools.rightClickPicksSound)) {
        session.setCurrentSound(pointer.note->sound);
        session.audition(*pointer.note);
        return nullptr;
    }
    return pointer.hasShift() ? nullptr : std::make_unique<EraseGesture>(session, tools, pointer);
}

QString itemHint(const Tools& tools, const Pointer& pointer)
{
    if (pointer.event)
        return Gesture::tr("Double-click: edit · Drag: move · Right click: remove");
    const QString right = tools.rightClickPicksSound ? Gesture::tr("Right click: pick its sound")
                                                     : Gesture::tr("Right click: remove");
    if (tools.tool == Tool::Write && pointer.note->isPlayable())
        return Gesture::tr("Drag sideways: move · Drag up: hold · %1").arg(right);
    return Gesture::tr("Drag: move · Ctrl+drag: copy · Shift+drag: resize · %1").arg(right);
}

QString placingHint(const Session& session, const Tools& tools, const Pointer& pointer)
{
    const Preview preview = hoverPreview(session, tools, pointer);
    const Note& ghost = preview.notes.front();
    const Sound& sound = session.project().sound(ghost.sound);
    if (!ghost.sounds() || !sound.isDefined())
        return Gesture::tr("Click: place");
    return (preview.taken ? Gesture::tr("Click: take %1 from the background")
                          : Gesture::tr("Click: add %1 to the song"))
        .arg(soundText(sound));
}

} // namespace

bool Gesture::hasLeftRow(const Pointer& pointer, const Geometry& geometry) const
{
    return std::abs(pointer.counts - m_start.counts) * geometry.axis().pixelsPerCount >= slipPixels;
}

Position Gesture::dragDistance(Position anchor, const Pointer& pointer, const Geometry& geometry) const
{
    if (!hasLeftRow(pointer, geometry))
        return {};
    const double target = anchor.toDouble() + pointer.counts - m_start.counts;
    return m_tools.snapGrid().nearest(chart().timing.measures(), target) - anchor;
}

std::unique_ptr<Gesture> beginGesture(Session& session, const Tools& tools, const Pointer& pointer,
                                      Qt::MouseButton button)
{
    if (pointer.point.y() < Geometry::headerHeight)
        return nullptr;
    if (button == Qt::RightButton)
        return beginRightClick(session, tools, pointer);
    if (button != Qt::LeftButton)
        return nullptr;
    if (tools.tool == Tool::TimeRange || pointer.isIn(Column::Kind::Ruler))
        return std::make_unique<TimeRangeGesture>(session, tools, pointer);
    if (pointer.note || pointer.event)
        return std::make_unique<DragGesture>(session, tools, pointer);
    if (tools.tool == Tool::Select || !pointer.lane())
        return std::make_unique<BoxGesture>(session, tools, pointer);
    return std::make_unique<WriteGesture>(session, tools, pointer);
}

QString gestureHint(const Session& session, const Tools& tools, const Pointer& pointer)
{
    if (pointer.isIn(Column::Kind::Ruler))
        return Gesture::tr("Click: set the cursor · Drag: time range · Double-click: measure length");
    if (tools.tool == Tool::TimeRange)
        return Gesture::tr("Click: set the cursor · Drag: time range");
    if (pointer.note) {
        const QString sound = soundText(session.project().sound(pointer.note->sound));
        return (sound.isEmpty() ? QString() : sound + " · ") + itemHint(tools, pointer);
    }
    if (pointer.event)
        return itemHint(tools, pointer);
    if (pointer.isIn(Column::Kind::Event) && tools.tool == Tool::Write)
        return Gesture::tr("Click: add an event");
    if (tools.tool == Tool::Select || !pointer.lane())
        return Gesture::tr("Drag: select · Ctrl: toggle · Shift: add");
    if (pointer.lane()->isBackground())
        return Gesture::tr("%1 · Shift+drag: paint a run").arg(placingHint(session, tools, pointer));
    return Gesture::tr("%1 · Drag: hold · Shift+drag: paint a run · Ctrl: invisible · Ctrl+Shift: mine")
        .arg(placingHint(session, tools, pointer));
}

} // namespace cw
