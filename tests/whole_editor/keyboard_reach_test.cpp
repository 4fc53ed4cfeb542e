#include "tests/editor_fixture/editor_fixture.h"
#include "tests/editor_fixture/language_rows.h"
#include "tests/whole_editor/control_audit.h"
#include "ui/features/features.h"
#include "ui/files/pick_dialog.h"
#include "ui/files/questions.h"
#include "ui/language/translations.h"
#include "ui/playback/player.h"
#include "ui/session/panel_dock.h"

#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace cw {

namespace {

/// What a 1366×768 screen leaves beside a task bar and a title bar.
constexpr QSize smallScreen(1366, 696);

/// The whole editor, on the demo song with its notes selected.
class DemoEditor : public test::EditorFixture {
public:
    DemoEditor() : EditorFixture({installAllFeatures})
    {
        workbench().setCloseGuard({});
        window().resize(smallScreen);
        trigger("file.demo");
        press("Ctrl+A");
    }
    /// Or the next editor would offer to recover what this one changed.
    ~DemoEditor() { workbench().closeAllSessions(); }
};

/// Audits each dialog that opens, and those that its buttons lead to, and then cancels it.
class DialogAuditor {
public:
    DialogAuditor()
    {
        // Through a second timer, since a timer does not fire again inside a dialog that its own slot opened.
        m_poll.callOnTimeout([this] { QTimer::singleShot(0, &m_poll, [this] { auditOpenDialog(); }); });
        m_poll.start(1);
    }

    void auditOpenDialog()
    {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->inherits("QProgressDialog") || dialog->property("audited").toBool())
            return;
        dialog->setProperty("audited", true);
        if (!dialog->inherits("QFileDialog"))
            audit(*dialog);
        if (dialog)
            dialog->reject();
    }

    QStringList titles;
    QStringList faults;

private:
    void audit(QDialog& dialog)
    {
        test::activate(dialog);
        titles += dialog.windowTitle();
        faults += test::faultsOfControlsIn(dialog);
        if (dialog.size().boundedTo(smallScreen) != dialog.size())
            faults += dialog.windowTitle() + " is too large";
        if (dialog.minimumWidth() < dialog.minimumSizeHint().width())
            faults += dialog.windowTitle() + " can be too narrow for its fields";
        for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->text().endsWith("…") && !button->isDefault() && button->isVisible()) {
                QTest::mouseClick(button, Qt::LeftButton);
                auditOpenDialog();
            }
        }
    }

    QTimer m_poll;
};

} // namespace

class KeyboardReachTest : public QObject {
    Q_OBJECT

private slots:
    void everyPanelIsNamedReachedAndFitsASmallScreen_data() { test::addLanguageRows(); }
    void everyPanelIsNamedReachedAndFitsASmallScreen()
    {
        const Translations translations(test::languageOfRow());
        DemoEditor editor;
        QStringList faults;
        for (PanelDock* dock : editor.window().findChildren<PanelDock*>()) {
            const bool wasOpen = !dock->isHidden();
            editor.workbench().showPanel(dock->objectName());
            auto* pages = dock->findChild<QTabWidget*>();
            for (int page = 0; page < (pages ? pages->count() : 1); ++page) {
                if (pages)
                    pages->setCurrentIndex(page);
                QTest::qWait(300);
                for (const QString& fault : test::faultsOfControlsIn(*dock->widget()))
                    faults += dock->objectName() + fault;
            }
            if (editor.window().size() != smallScreen)
                faults += dock->objectName() + " makes the window grow";
            dock->setVisible(wasOpen);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void everyDialogIsNamedReachedAndFitsASmallScreen_data() { test::addLanguageRows(); }
    void everyDialogIsNamedReachedAndFitsASmallScreen()
    {
        const Translations translations(test::languageOfRow());
        DemoEditor editor;
        DialogAuditor auditor;
        for (const ActionTable::Entry& entry : editor.workbench().actions().entries()) {
            if (!entry.spec.text.endsWith("…") && entry.spec.id != "help.about")
                continue;
            entry.action->trigger();
            auditor.auditOpenDialog();
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        }
        std::ignore = askPassphrase(&editor.window(), "song", Error("passphrase-needed", "Locked"));
        std::ignore = askAboutLosses(&editor.window(), "a.bms", {Diagnostic()}, false);
        PickDialog pick(&editor.window(), "Pick", "Pick one.", {"Name"});
        pick.addCancel("Cancel");
        pick.exec();
        QVERIFY2(auditor.faults.isEmpty(), qPrintable(auditor.faults.join('\n')));
        QVERIFY2(auditor.titles.size() >= 30, qPrintable(auditor.titles.join('\n')));
    }

    void everyMenuFitsASmallScreen_data() { test::addLanguageRows(); }
    void everyMenuFitsASmallScreen()
    {
        const Translations translations(test::languageOfRow());
        DemoEditor editor;
        for (const QAction* title : editor.window().menuBar()->actions()) {
            emit title->menu()->aboutToShow();
            QVERIFY2(title->menu()->sizeHint().height() <= smallScreen.height(), qPrintable(title->text()));
        }
    }

    void theStatusBarSaysWhatTheMouseDoesInAPanel()
    {
        DemoEditor editor;
        // The bar also tells of the sound device, which another thread opens.
        const Player& player = *editor.workbench().findChild<Player*>();
        QTRY_VERIFY(player.lacksDevice() || !player.devices().isEmpty());
        QWidget* status = editor.window().statusBar();
        const auto hover = [&](const QWidget& widget) {
            QTest::mouseMove(editor.window().windowHandle(),
                             widget.mapTo(&editor.window(), widget.rect().center()));
            return status->grab().toImage();
        };
        const QImage blank = hover(*status);
        QVERIFY(hover(*editor.window().findChild<QTreeWidget*>("charts")) != blank);
        QCOMPARE(hover(*status), blank);
    }

    void theStartPageOpensTheDemoByKeyboard()
    {
        test::EditorFixture editor({installAllFeatures});
        editor.press("Return");
        QVERIFY(editor.workbench().session());
        QVERIFY(editor.timeline().hasFocus());
        editor.press("Ctrl+W");
        QCOMPARE(test::faultsOfControlsIn(*editor.window().centralWidget()), QStringList());
    }

    void oneKeyGoesRoundThePanelsAndBack()
    {
        DemoEditor editor;
        QStringList visited;
        for (editor.press("Ctrl+F6"); !editor.timeline().hasFocus() && visited.size() < 20;
             editor.press("Ctrl+F6")) {
            for (const PanelDock* dock : editor.window().findChildren<PanelDock*>()) {
                if (dock->isAncestorOf(QApplication::focusWidget()))
                    visited += dock->objectName();
            }
        }
        QCOMPARE(visited.join(' '), "difficulties properties statistics mixer sounds preview problems");
        editor.press("Ctrl+Shift+F6");
        QVERIFY(editor.window().findChild<PanelDock*>("problems")->isAncestorOf(QApplication::focusWidget()));
    }

    void keysWorkTheControlsOfPanels()
    {
        DemoEditor editor;
        editor.press("Ctrl+F6");
        editor.press("Down");
        QTRY_COMPARE(editor.session().chartIndex(), 1U);
        editor.press("Tab");
        editor.press("Tab");
        editor.press("Space");
        QCOMPARE(editor.session().project().charts.size(), 4U);

        auto* parts = editor.workbench().showPanel("mixer")->findChild<QTreeWidget*>();
        parts->setFocus();
        for (const char* key : {"Down", "Right", "Right", "Return"})
            editor.press(key);
        QCOMPARE(parts->topLevelItem(1)->checkState(2), Qt::Checked);
    }

    void everyButtonOfAnActionNamesItsKeys()
    {
        DemoEditor editor;
        editor.workbench().showPanel("preview");
        editor.workbench().actions().setShortcuts("chart.add", {QKeySequence("Ctrl+F11")});
        for (QToolButton* button : editor.window().findChildren<QToolButton*>()) {
            if (const QAction* action = button->defaultAction(); action && !action->shortcut().isEmpty())
                QVERIFY2(button->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)),
                         qPrintable(action->objectName()));
        }
    }
};

CW_TEST_SUITE(KeyboardReachTest)

} // namespace cw

#include "keyboard_reach_test.moc"
