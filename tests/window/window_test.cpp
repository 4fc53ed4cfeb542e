#include "tests/editor_fixture/editor_fixture.h"
#include "ui/timeline/overview.h"
#include "ui/window/session_tabs.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QTreeView>

namespace cw {

using test::EditorFixture;
using test::smallProject;

class WindowTest : public QObject {
    Q_OBJECT

    static void addListPanel(Workbench& workbench)
    {
        workbench.addPanel({.id = "list", .title = "List", .create = [] { return new QTreeView; }});
    }

private slots:
    void keysChangeTheGridAndTheTool()
    {
        EditorFixture editor(smallProject());
        editor.press(",");
        QCOMPARE(editor.workbench().tools().grid.division, 32);
        editor.setGrid(14);
        editor.press(".");
        editor.press(".");
        QCOMPARE(editor.workbench().tools().grid.division, 7);
        editor.press("G");
        editor.press("F1");
        QVERIFY(!editor.workbench().tools().snap);
        QCOMPARE(editor.workbench().tools().tool, Tool::TimeRange);
    }

    void aGridThatMakesNoSenseIsRefused()
    {
        EditorFixture editor(smallProject());
        for (const char* typed : {"0", "-3", "many", "99999"}) {
            editor.press("/");
            editor.type(typed);
            editor.press("Return");
            QCOMPARE(editor.workbench().tools().grid.division, 16);
        }
    }

    void eachTabKeepsItsOwnChartAndView()
    {
        EditorFixture editor(smallProject());
        editor.click(Lane::key(1), Position(40 * countsPerMeasure));
        const View first = editor.session().view();
        editor.workbench().addSession(smallProject("4k"), {.path = "R&B [*].bms"});
        QVERIFY(editor.notes().empty());
        auto* tabs = editor.window().findChild<SessionTabs*>();
        QCOMPARE(tabs->tabText(1), "R&&B [*].bms");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).topLeft() + QPoint(8, 8));
        QCOMPARE(editor.notes().size(), 1U);
        QCOMPARE(editor.session().view(), first);
        QVERIFY(editor.window().isWindowModified());
        editor.press("Ctrl+W");
        QCOMPARE(editor.chart().layout->id, "4k");
        editor.press("Ctrl+W");
        QVERIFY(!editor.workbench().session());
        QVERIFY(!editor.timeline().isVisible());
    }

    void theCloseGuardKeepsTheWindowOpen()
    {
        EditorFixture editor(smallProject());
        editor.workbench().setCloseGuard([](Session&) { return false; });
        editor.press("Ctrl+Q");
        QVERIFY(editor.window().isVisible());
        QVERIFY(editor.workbench().session());
    }

    void thePaletteRunsWhatIsTyped()
    {
        EditorFixture editor(smallProject());
        editor.press("Ctrl+K");
        editor.type("colour valuex");
        const auto* nothing = editor.window().findChild<QWidget*>("nothing");
        QVERIFY(nothing->isVisible());
        editor.press("Backspace");
        QVERIFY(!nothing->isVisible());
        editor.press("Return");
        QTRY_COMPARE(editor.workbench().tools().colourMode, ColourMode::NoteValue);
    }

    void aReboundKeyLeavesItsOldActionAndIsRemembered()
    {
        EditorFixture editor(smallProject());
        editor.trigger("help.shortcuts");
        QWidget& dialog = *QApplication::activeModalWidget();
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "select tool");
        QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_G);
        test::clickButton(dialog, "Close");
        editor.press("G");
        QCOMPARE(editor.workbench().tools().tool, Tool::Select);
        QVERIFY(editor.workbench().tools().snap);

        MainWindow next([](Workbench&) {});
        QCOMPARE(next.workbench().actions().find("tool.select")->shortcut(), QKeySequence("G"));
        QVERIFY(next.workbench().actions().find("grid.snap")->shortcut().isEmpty());
    }

    void theBmsePresetPicksUpSoundsWithARightClick()
    {
        EditorFixture editor(smallProject("beat-7k", {{.lane = Lane::key(1), .sound = 3}}));
        editor.trigger("help.shortcuts");
        QWidget& dialog = *QApplication::activeModalWidget();
        test::clickButton(dialog, "BMSE preset");
        test::clickButton(dialog, "Close");
        editor.click(Lane::key(1), Position(), {}, Qt::RightButton);
        QCOMPARE(editor.session().currentSound(), 3U);
        QCOMPARE(editor.notes().size(), 1U);
    }

    void aFocusedListKeepsItsNavigationKeys()
    {
        EditorFixture editor(smallProject(), {addListPanel});
        editor.workbench().showPanel("list")->setFocus();
        const View before = editor.session().view();
        editor.press("PgUp");
        QCOMPARE(editor.session().view(), before);
        editor.press("Esc");
        editor.press("PgUp");
        QVERIFY(editor.session().view().bottom > before.bottom);
    }

    void panelsRememberTheirPlace()
    {
        EditorFixture editor(smallProject(), {addListPanel});
        editor.window().addDockWidget(Qt::LeftDockWidgetArea,
                                      editor.window().findChild<QDockWidget*>("list"));
        editor.press("Ctrl+Q");
        MainWindow next(addListPanel);
        QCOMPARE(next.dockWidgetArea(next.findChild<QDockWidget*>("list")), Qt::LeftDockWidgetArea);
    }

    void aPanelThatIsDraggedOffItsTabKeepsItsGripUntilItIsDropped()
    {
        EditorFixture editor(smallProject(),
                             {addListPanel, [](Workbench& workbench) {
                                  workbench.addPanel({.id = "other", .title = "Other", .create = [] {
                                                          return new QTreeView;
                                                      }});
                              }});
        editor.workbench().showPanel("list");
        auto* dock = editor.window().findChild<QDockWidget*>("list");
        QTRY_VERIFY(dock->titleBarWidget());
        const QPointer grip = dock->titleBarWidget();
        QWindow* window = editor.window().windowHandle();
        const QPoint start = grip->mapTo(&editor.window(), grip->rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (int step = 1; step <= 10; ++step) {
            QTest::mouseMove(window, start + step * QPoint(-60, 30));
            QCoreApplication::processEvents();
        }
        QVERIFY(dock->isFloating() && grip);
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(-600, 300));
        QTRY_VERIFY(!grip);
        QTRY_VERIFY(!editor.window().findChild<QDockWidget*>("other")->titleBarWidget());
        editor.trigger("view.resetPanels");
        QVERIFY(!dock->isFloating());
    }

    void aClickInTheOverviewJumpsThere()
    {
        EditorFixture editor(smallProject("beat-7k", {{.position = Position(99 * countsPerMeasure)}}));
        auto* overview = editor.window().findChild<Overview*>();
        QTest::mouseClick(overview, Qt::LeftButton, {}, overview->rect().center());
        QVERIFY(editor.session().view().range().contains(Position(50 * countsPerMeasure)));
    }

    void theOverviewsMarksLeaveNoTrail()
    {
        EditorFixture editor(smallProject("beat-7k", {{.position = Position(99 * countsPerMeasure)}}));
        auto* overview = editor.window().findChild<Overview*>();
        auto requireMoved = [&, before = editor.onScreen(*overview)]() mutable {
            const QImage shown = editor.onScreen(*overview);
            QCOMPARE(shown, overview->grab().toImage());
            QVERIFY(shown != std::exchange(before, shown));
        };
        for (const char* key : {"PgUp", "End", "PgDown"}) {
            editor.press(key);
            requireMoved();
        }
        editor.workbench().setTools({.followPlayback = false});
        for (const std::optional<double> counts : {std::optional(90'000.0), {300'000.0}, {}}) {
            editor.session().setPlayhead(counts);
            requireMoved();
        }
    }

    void droppedFilesAreOpened()
    {
        EditorFixture editor({});
        QStringList opened;
        connect(&editor.workbench(), &Workbench::openRequested,
                [&](const QStringList& paths) { opened = paths; });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile("/songs/a b.bms"), QUrl("https://example.invalid/c.bms")});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &drop);
        QTRY_COMPARE(opened, QStringList{"/songs/a b.bms"});
    }
};

CW_TEST_SUITE(WindowTest)

} // namespace cw

#include "window_test.moc"
