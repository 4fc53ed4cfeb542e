#include "ui/window/status_line.h"

#include "ui/theme/colours.h"

#include <QAccessible>
#include <QPainter>

namespace cw {

StatusLine::StatusLine(Workbench& workbench)
{
    using namespace std::chrono_literals;
    setFixedHeight(fontMetrics().height() + 4);
    m_messageTimer.setSingleShot(true);
    m_messageTimer.callOnTimeout(this, [this] { setPart(m_message, {}); });
    // Text is slow to draw, so it follows in a frame of its own rather than holding up the timeline's.
    m_repaintTimer.setSingleShot(true);
    m_repaintTimer.setInterval(30ms);
    m_repaintTimer.callOnTimeout(this, qOverload<>(&QWidget::update));

    connect(&workbench, &Workbench::messageShown, this, [this](const QString& text) {
        setPart(m_message, text);
        setAccessibleName(text);
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
        m_messageTimer.start(3s + 40ms * text.size());
    });
    connect(&workbench, &Workbench::selectionChanged, this, [this, &workbench] {
        const Session* session = workbench.session();
        const std::size_t count =
            session ? session->selection().notes.size() + session->selection().events.size() : 0;
        setPart(m_selection, count == 0 ? QString() : tr("%L1 selected").arg(count));
    });
}

void StatusLine::showPointer(const QString& place, const QString& hint)
{
    setPart(m_place, place);
    setPart(m_hint, hint);
}

void StatusLine::setPart(QString& part, const QString& text)
{
    if (std::exchange(part, text) != text && !m_repaintTimer.isActive())
        m_repaintTimer.start();
}

void StatusLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect rest = rect().adjusted(6, 0, 0, 0);
    const auto paint = [&](const QString& text, int width, QRgb colour) {
        painter.setPen(colour);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideRight, width));
        rest.setLeft(rest.left() + width + 12);
    };
    const int digit = fontMetrics().horizontalAdvance('0');
    if (!m_place.isEmpty())
        paint(m_place, 25 * digit, colours().text);
    if (!m_selection.isEmpty())
        paint(m_selection, fontMetrics().horizontalAdvance(m_selection) + digit, colours().accent);
    if (m_message.isEmpty())
        paint(m_hint.isEmpty() ? m_tip : m_hint, rest.width(), colours().dimText);
    else
        paint(m_message, rest.width(), colours().warning);
}

} // namespace cw
