#include "tests/editor_fixture/editor_fixture.h"
#include "ui/features/features.h"
#include "ui/session/panel_dock.h"
#include "ui/theme/colours.h"

namespace cw {

class ThemeTest : public QObject {
    Q_OBJECT

    static void showDemo(MainWindow& window, const QStringList& panels)
    {
        window.workbench().actions().find("file.demo")->trigger();
        for (const QString& id : panels)
            window.workbench().showPanel(id);
    }

private slots:
    void aSwitchLeavesNothingOfTheOtherTheme_data()
    {
        QTest::addColumn<QStringList>("panels");
        QTest::newRow("in front") << QStringList();
        QTest::newRow("behind tabs") << QStringList{"statistics", "mixer", "preview", "pitch"};
    }

    void aSwitchLeavesNothingOfTheOtherTheme()
    {
        QFETCH(QStringList, panels);
        test::EditorFixture editor({installAllFeatures});
        QCOMPARE(colours().theme, Theme::Dark);
        showDemo(editor.window(), panels);
        QTest::qWait(400);
        const QImage dark = editor.window().grab().toImage();
        editor.trigger("view.lightTheme");

        // As after a restart.
        applyTheme();
        QCOMPARE(colours().theme, Theme::Light);
        MainWindow fresh(installAllFeatures);
        fresh.resize(editor.window().size());
        fresh.show();
        QVERIFY(QTest::qWaitForWindowActive(&fresh));
        showDemo(fresh, panels);
        const auto looksFresh = [&](QWidget* part) {
            QWidget* twin = part->objectName().isEmpty() ? fresh.centralWidget()
                                                         : fresh.findChild<PanelDock*>(part->objectName());
            return part->grab().toImage() == twin->grab().toImage();
        };
        QTRY_VERIFY(looksFresh(editor.window().centralWidget()));
        for (PanelDock* dock : editor.window().findChildren<PanelDock*>())
            QTRY_VERIFY2(!dock->isInFront() || looksFresh(dock), qPrintable(dock->objectName()));
        QVERIFY(editor.window().grab().toImage() != dark);
    }

    void iconsTakeTheThemesInk()
    {
        test::EditorFixture editor({installAllFeatures});
        const QIcon add = editor.workbench().actions().find("chart.add")->icon();
        QCOMPARE(add.pixmap(40).toImage().pixel(20, 20), coloursOf(Theme::Dark).text);
        editor.trigger("view.lightTheme");
        QCOMPARE(add.pixmap(40).toImage().pixel(20, 20), coloursOf(Theme::Light).text);
    }
};

CW_TEST_SUITE(ThemeTest)

} // namespace cw

#include "theme_test.moc"
