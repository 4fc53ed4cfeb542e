#include "tests/editor_fixture/dialogs.h"

#include "tests/support/patience.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>

namespace cw::test {

void clickButton(QWidget& parent, const QString& name)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        // Near the left edge, since a check box may be stretched far past its label.
        if (button->objectName() == name || button->text().remove('&') == name)
            return QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
    QFAIL(qPrintable("No button " + name + " in " + parent.windowTitle()));
}

void chooseFile(QWidget& dialog, const QString& path)
{
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    QVERIFY2(name, qPrintable(dialog.windowTitle()));
    name->setCompleter(nullptr);
    // Unless the field has the focus, the dialog rewrites it whenever its list of files arrives.
    activate(dialog);
    name->setFocus();
    name->selectAll();
    // As an input method would, since QTest can type ASCII only.
    QInputMethodEvent typed;
    typed.setCommitString(path);
    QCoreApplication::sendEvent(name, &typed);
    QTest::keyClick(name, Qt::Key_Return);
    QVERIFY2(!dialog.isVisible(), qPrintable(name->text()));
}

void activate(QWidget& window)
{
    // QTest::qWaitForWindowActive takes a dialog for active while its parent still is.
    const auto isActive = [&] { return QApplication::activeWindow() == &window; };
    if (isActive())
        return;
    window.activateWindow();
    QVERIFY(comesTrue(isActive));
}

} // namespace cw::test
