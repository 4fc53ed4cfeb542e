#include "ui/timeline/view_gestures.h"

namespace cw {

PanGesture::PanGesture(Session& session, const Tools& tools, const Pointer& start, Navigator& navigator)
    : Gesture(session, tools, start),
      m_navigator(navigator),
      m_firstColumn(session.view().firstColumn),
      m_lastY(start.point.y())
{
}

void PanGesture::move(const Pointer& pointer, const Geometry& geometry)
{
    m_navigator.scrollBy(pointer.point.y() - std::exchange(m_lastY, pointer.point.y()));
    const int columns = (m_start.point.x() - pointer.point.x()) / geometry.columns().back().width;
    View view = m_session.view();
    view.firstColumn = std::clamp(m_firstColumn + columns, 0, geometry.lastFirstColumn());
    m_session.setView(view);
}

StripGesture::StripGesture(Session& session, const Tools& tools, const Pointer& start, TimelineStrip& strip,
                           Qt::MouseButton button)
    : Gesture(session, tools, start),
      m_strip(strip),
      m_last{start.counts, start.snapped, button, start.modifiers}
{
    m_strip.press(session, m_last);
}

void StripGesture::move(const Pointer& pointer, const Geometry& /*geometry*/)
{
    if (pointer.counts == m_last.counts)
        return;
    m_last = {pointer.counts, pointer.snapped, m_last.button, pointer.modifiers};
    m_strip.drag(m_session, m_last);
}

void StripGesture::finish()
{
    m_strip.release(m_session, m_last);
}

} // namespace cw
