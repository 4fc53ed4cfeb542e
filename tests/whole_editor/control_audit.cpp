#include "tests/whole_editor/control_audit.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QTest>

#include <algorithm>

namespace cw::test {

namespace {

bool isOneOf(const QWidget& widget, std::initializer_list<const char*> kinds)
{
    return std::ranges::any_of(kinds, [&](const char* kind) { return widget.inherits(kind); });
}

bool isControl(const QWidget& widget)
{
    return isOneOf(widget,
                   {"QAbstractButton", "QLineEdit", "QComboBox", "QAbstractSpinBox", "QSlider", "QTabBar",
                    "QAbstractItemView", "QTextEdit", "QPlainTextEdit", "QKeySequenceEdit"});
}

/// Leaves out the parts of a control, such as a list's header or the field inside a spin box.
QList<QWidget*> controlsIn(const QWidget& root)
{
    QList<QWidget*> controls;
    for (QWidget* child : root.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow())
            controls += isControl(*child) ? QList{child} : controlsIn(*child);
    }
    return controls;
}

QString spokenName(QWidget& control)
{
    for (const QLabel* label : control.parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (label->buddy() == &control)
            return label->text();
    }
    // What Qt makes up for a combo box is its value, which does not say what it is for.
    return control.inherits("QComboBox")
               ? control.accessibleName()
               : QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name);
}

/// The arrow keys lead to the other radio buttons of a group.
bool needsTabStop(const QWidget& control)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    return control.isEnabled() && !(button && button->autoExclusive() && !button->isChecked());
}

/// That of the largest part that holds `widget` but not `other`, which scrolling does not move.
QRect placeBeside(const QWidget& widget, const QWidget& other)
{
    const QWidget* part = &widget;
    while (!part->parentWidget()->isAncestorOf(&other))
        part = part->parentWidget();
    return part->geometry();
}

bool comesBefore(const QWidget& one, const QWidget& other)
{
    const QRect first = placeBeside(one, other);
    const QRect second = placeBeside(other, one);
    // A tab bar overlaps its pages by a line.
    return first.bottom() - 2 < second.top() ||
           (first.right() < second.left() && first.top() < second.bottom());
}

/// In the order in which Tab comes to them, once round.
QList<QWidget*> tabStops(const QList<QWidget*>& controls, QList<QWidget*>& withoutMark)
{
    QList<QWidget*> stops;
    QList<QWidget*> passed;
    for (QWidget* focus = QApplication::focusWidget(); focus && !passed.contains(focus);
         focus = QApplication::focusWidget()) {
        passed += focus;
        const bool isOurs = controls.contains(focus);
        const QImage focused = isOurs ? focus->grab().toImage() : QImage();
        QTest::keyClick(focus, Qt::Key_Tab);
        if (isOurs)
            stops += focus;
        if (isOurs && !focus->hasFocus() && focused == focus->grab().toImage())
            withoutMark += focus;
    }
    return stops;
}

} // namespace

QStringList faultsOfControlsIn(QWidget& root)
{
    const QList<QWidget*> controls = controlsIn(root);
    QStringList faults;
    const auto report = [&](QWidget* control, const char* fault) {
        faults += QString("%1: %2 %3 “%4” %5")
                      .arg(root.windowTitle(), control->metaObject()->className(), control->objectName(),
                           spokenName(*control), fault);
    };
    for (QLabel* label : root.findChildren<QLabel*>()) {
        if (label->isVisible() && !label->wordWrap() && label->width() < label->sizeHint().width())
            report(label, "is cut short");
    }
    if (controls.isEmpty())
        return faults;
    // The first press only brings the keyboard into use, which changes how some controls are drawn.
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QList<QWidget*> withoutMark;
    const QList<QWidget*> stops = tabStops(controls, withoutMark);
    for (QWidget* control : controls) {
        if (spokenName(*control).isEmpty())
            report(control, "has no name");
        if (needsTabStop(*control) && !stops.contains(control))
            report(control, "is not reached");
        if (withoutMark.contains(control))
            report(control, "does not show the focus");
    }
    // Once round, there is one step back: from the last control to the first.
    QList<QWidget*> stepsBack;
    for (qsizetype index = 0; index < stops.size(); ++index) {
        if (QWidget* next = stops[(index + 1) % stops.size()]; !comesBefore(*stops[index], *next))
            stepsBack += next;
    }
    for (QWidget* control : stepsBack.size() > 1 ? stepsBack : QList<QWidget*>())
        report(control, "comes out of order");
    return faults;
}

} // namespace cw::test
