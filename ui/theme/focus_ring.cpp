#include "ui/theme/focus_ring.h"

#include "ui/theme/colours.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QPointer>
#include <QWidget>

#include <algorithm>
#include <array>

namespace cw {

namespace {

/// Lies on top of a control, so that it also shows on lists that have no frame.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& control) : QWidget(&control)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        control.installEventFilter(this);
        cover();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            cover();
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(colours().accent), 1.5));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.75, 0.75, -0.75, -0.75), 3, 3);
    }

private:
    void cover()
    {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(3, 3, -3, -3));
    }
};

} // namespace

bool takesFocusRing(const QWidget* widget)
{
    constexpr std::array kinds{"QPushButton",      "QToolButton", "QLineEdit",        "QComboBox",
                               "QAbstractSpinBox", "QSlider",     "QKeySequenceEdit", "QAbstractScrollArea"};
    return widget && std::ranges::any_of(kinds, [&](const char* kind) { return widget->inherits(kind); });
}

void ringTheFocus(QObject& owner)
{
    QObject::connect(qApp, &QApplication::focusChanged, &owner,
                     [ring = QPointer<QWidget>()](QWidget* /*old*/, QWidget* now) mutable {
                         if (ring) {
                             // Later, since Qt may be going through the children of its parent.
                             ring->hide();
                             ring->deleteLater();
                         }
                         const bool isWanted = takesFocusRing(now) &&
                                               now->window()->windowType() != Qt::Popup &&
                                               (QGuiApplication::mouseButtons() == Qt::NoButton ||
                                                now->testAttribute(Qt::WA_InputMethodEnabled));
                         ring = isWanted ? new FocusRing(*now) : nullptr;
                     });
}

} // namespace cw
