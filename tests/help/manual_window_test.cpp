#include "tests/editor_fixture/editor_fixture.h"
#include "ui/help/install.h"
#include "ui/help/manual_window.h"

#include <QApplication>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeWidget>

namespace cw {

class ManualWindowTest : public QObject {
    Q_OBJECT

    std::optional<test::EditorFixture> m_editor;

    ManualWindow* manual() { return m_editor->window().findChild<ManualWindow*>(); }
    QTextBrowser& page() { return *manual()->findChild<QTextBrowser*>(); }
    QTreeWidget& list() { return *manual()->findChild<QTreeWidget*>(); }
    QString title() { return page().document()->firstBlock().text(); }
    QString topLine() { return page().cursorForPosition({40, 8}).block().text(); }

    bool opensWith(const QString& keys)
    {
        m_editor->press(keys);
        return QTest::qWaitFor([this] { return manual() && QApplication::activeWindow() == manual(); });
    }

    void clickRow(const QString& text)
    {
        QTreeWidgetItem* row = list().findItems(text, Qt::MatchRecursive).at(0);
        list().scrollToItem(row);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualItemRect(row).center());
    }

    QTextCursor insideText(const QString& text)
    {
        QTextCursor cursor = page().document()->find(text);
        cursor.setPosition(cursor.selectionStart() + 2);
        return cursor;
    }

    QPoint scrollTo(const QString& text)
    {
        QScrollBar* bar = page().verticalScrollBar();
        bar->setValue(bar->value() + page().cursorRect(insideText(text)).top() - 100);
        return page().cursorRect(insideText(text)).center();
    }

private slots:
    void init() { m_editor.emplace(std::initializer_list<test::EditorFixture::Feature>{installHelp}); }
    void cleanup() { m_editor.reset(); }

    void isMadeWhenAskedForAndOpensAtTheContents()
    {
        QVERIFY(!manual());
        QVERIFY(opensWith("F1"));
        QCOMPARE(title(), "The Chartwright manual");
        m_editor->press("Esc");
        QVERIFY(!manual()->isVisible());
    }

    void leavesF1ToTheTimeRangeTool()
    {
        m_editor->workbench().addSession(test::smallProject());
        m_editor->press("F1");
        QVERIFY(m_editor->workbench().tools().tool == Tool::TimeRange && !manual());
        QVERIFY(opensWith("Shift+F1"));
    }

    void followsLinksToAnchorsAndGoesBackAndForward()
    {
        QVERIFY(opensWith("F1"));
        clickRow("Coming from BMSE or μBMSC");
        const QPoint link = scrollTo("returns to the background");
        const int scrolled = page().verticalScrollBar()->value();
        QVERIFY(scrolled > 0);
        QTest::mouseClick(page().viewport(), Qt::LeftButton, {}, link);
        QCOMPARE(topLine(), "The music stays as it is");
        QCOMPARE(list().currentItem()->text(0), "Editing");

        m_editor->press("Alt+Left");
        QTRY_COMPARE(title(), "Coming from BMSE or μBMSC");
        QCOMPARE(page().verticalScrollBar()->value(), scrolled);
        m_editor->press("Alt+Right");
        QTRY_COMPARE(topLine(), "The music stays as it is");
    }

    void searchFindsSectionsAndMarksTheWords()
    {
        QVERIFY(opensWith("F1"));
        m_editor->press("Ctrl+F");
        m_editor->type("STEP entry");
        m_editor->press("Return");
        QCOMPARE(title(), "Editing");
        QCOMPARE(topLine(), "Step entry");
        QCOMPARE(page().extraSelections().first().cursor.selectedText().toLower(), "step");

        m_editor->type(" zzzz");
        QCOMPARE(list().topLevelItem(0)->child(0)->text(0), "Step entry");
        m_editor->press("Ctrl+F");
        m_editor->type("zzzz");
        m_editor->press("Return");
        QCOMPARE(list().topLevelItemCount(), 1);
        QCOMPARE(title(), "Editing");
        m_editor->press("Esc");
        QVERIFY(manual()->isVisible() && page().extraSelections().isEmpty());
        QCOMPARE(list().currentItem()->text(0), "Editing");
    }

    void showsPicturesNoWiderThanThePage()
    {
        m_editor->trigger("help.firstChart");
        QVERIFY(QTest::qWaitForWindowActive(manual()));
        QVERIFY(!page().document()->resource(QTextDocument::ImageResource, QUrl("editor.png")).isNull());
        QTRY_COMPARE(page().horizontalScrollBar()->maximum(), 0);
    }

    void followsAChangeOfTheme()
    {
        QVERIFY(opensWith("F1"));
        QPalette light(Qt::white);
        light.setColor(QPalette::Link, Qt::darkMagenta);
        page().setPalette(light);
        QCOMPARE(insideText("Stems and slicing").charFormat().foreground().color(), QColor(Qt::darkMagenta));
        QVERIFY(insideText("chartwright-cli").charFormat().background().color().lightness() > 200);
    }
};

CW_TEST_SUITE(ManualWindowTest)

} // namespace cw

#include "manual_window_test.moc"
