#include "tests/bench/dialog_answerer.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace cw::bench {

DialogAnswerer::DialogAnswerer(const QWidget& window, Answer answer) : m_window(window), m_answer(answer)
{
    qApp->installEventFilter(this);
}

bool DialogAnswerer::isAwaiting() const
{
    return std::ranges::any_of(QApplication::topLevelWidgets(),
                               [this](const QWidget* widget) { return wantsAnswer(widget); });
}

bool DialogAnswerer::wantsAnswer(const QWidget* widget) const
{
    return widget != &m_window && widget->isWindow() && widget->isVisible() &&
           !qobject_cast<const QProgressDialog*>(widget);
}

bool DialogAnswerer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Paint || !watched->isWidgetType())
        return false;
    // Queued, so that its children are painted too.
    if (QWidget* widget = static_cast<QWidget*>(watched)->window(); wantsAnswer(widget))
        QTimer::singleShot(0, this, [this, painted = QPointer<QWidget>(widget)] {
            if (painted && wantsAnswer(painted))
                answer(*painted);
        });
    return false;
}

void DialogAnswerer::answer(QWidget& widget)
{
    auto* dialog = qobject_cast<QDialog*>(&widget);
    if (std::exchange(m_answer, Answer::Cancel) == Answer::AcceptFirst && dialog &&
        !qobject_cast<QFileDialog*>(dialog) && !qobject_cast<QMessageBox*>(dialog))
        dialog->accept();
    if (!widget.isVisible())
        return;
    m_cancelledAt = m_cancelledAt.value_or(clockNow());
    widget.close();
}

} // namespace cw::bench
