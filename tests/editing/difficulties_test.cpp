#include "core/io/files.h"
#include "tests/editing/editing_fixture.h"
#include "ui/difficulties/chart_list.h"

#include <QTemporaryDir>
#include <QTreeWidget>

namespace cw::test {

class DifficultiesTest : public QObject {
    Q_OBJECT

    static QTreeWidget& listOf(EditingFixture& editor)
    {
        return *editor.workbench().showPanel("difficulties")->findChild<QTreeWidget*>("charts");
    }

    static void clickCell(QTreeView& view, int row, int column)
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
        QCoreApplication::processEvents();
    }

    static Project unlinkedPair()
    {
        return songOf({{key(1, 0, 1), key(2, 96000, 2)}, {key(3, 0, 1), key(4, 192000, 3)}});
    }

private slots:
    void theListResetsForAnotherSong()
    {
        EditingFixture editor(songOf({{}, {}, {}}));
        clickCell(listOf(editor), 2, ChartList::Name);
        QCOMPARE(editor.session().chartIndex(), 2U);
        editor.workbench().addSession(smallProject());
        QCOMPARE(listOf(editor).topLevelItemCount(), 1);
        QVERIFY(listOf(editor).topLevelItem(0)->isSelected());
        QCOMPARE(editor.session().chartIndex(), 0U);
    }

    void undoFromAnotherChartShowsWhatItUndid()
    {
        const Project song = songOf({{background(0, 96000, 1)}, {key(4, 96000, 1)}});
        EditingFixture editor(song);
        editor.click(Lane::key(1), Position(96000));
        clickCell(listOf(editor), 1, ChartList::Name);
        editor.pressAll("Home Ctrl+Z");
        QCOMPARE(editor.session().chartIndex(), 0U);
        QVERIFY(listOf(editor).topLevelItem(0)->isSelected());
        QVERIFY(editor.session().view().range().contains(Position(96000)));
        QCOMPARE(editor.session().project(), song);
    }

    void anEditThatReachesOtherChartsSaysSo()
    {
        EditingFixture editor(songOf({{background(0, 600, 1)}, {key(4, 600, 1)}}));
        QStringList messages;
        connect(&editor.workbench(), &Workbench::messageShown, &editor.window(),
                [&](const QString& text) { messages += text; });
        editor.click(Lane::key(1), Position(600));
        QVERIFY(messages.isEmpty());
        editor.click(Lane::key(1), Position(2400));
        QCOMPARE(messages.filter("Linked difficulties").size(), 1);
    }

    void from6kTo4kIsOneUndoStep()
    {
        const Project song = smallProject("6k", {key(2, 0, 1), key(6, 0, 2, 600), key(7, 0, 3)});
        EditingFixture editor(song);
        const int backgroundAtFirst = editor.point(Lane::background(), {}).x();
        editor.fillNextDialog({{"layout", "4k"}});
        editor.trigger("chart.layout");
        QCOMPARE(editor.chart().layout->id, "4k");
        QVERIFY(editor.point(Lane::background(), {}).x() < backgroundAtFirst);
        QCOMPARE(editor.notes(), (Notes{key(2, 0, 1), key(5, 0, 3), background(0, 0, 2)}));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.session().project(), song);
    }

    void chartsAreAddedDuplicatedReorderedAndRemoved()
    {
        EditingFixture editor(smallProject("beat-7k", {key(1, 0, 1)}));
        editor.fillNextDialog({{"name", "<b>Easy"}, {"layout", "6k"}});
        editor.trigger("chart.add");
        QCOMPARE(editor.notes(), Notes{background(0, 0, 1)});
        editor.trigger("chart.duplicate");
        editor.trigger("chart.moveUp");
        QCOMPARE(listOf(editor).topLevelItem(1)->text(ChartList::Name), "<b>Easy copy");
        editor.trigger("chart.remove");
        QCOMPARE(listOf(editor).topLevelItemCount(), 2);
        QCOMPARE(editor.chart().layout->id, "6k");
    }

    void theEyeGoesFromGhostedToSideBySideToOff()
    {
        EditingFixture editor(songOf({{}, {}}));
        for (const auto style : {Comparison::Style::Ghosted, Comparison::Style::SideBySide}) {
            clickCell(listOf(editor), 1, ChartList::Shown);
            QCOMPARE(editor.session().comparison(), (Comparison{1, style}));
        }
        clickCell(listOf(editor), 1, ChartList::Shown);
        QVERIFY(!editor.session().comparison());
        QCOMPARE(editor.session().chartIndex(), 0U);
    }

    void linkingShowsTheDifferencesFirst()
    {
        EditingFixture editor(unlinkedPair());
        int listed = 0;
        editor.answerNextDialog([&](QWidget& dialog) {
            listed = dialog.findChild<QTreeView*>("differences")->model()->rowCount();
            dialog.close();
        });
        clickCell(listOf(editor), 1, ChartList::Link);
        QCOMPARE(listed, 2);
        QVERIFY(!editor.session().document().canUndo());

        editor.fillNextDialog({});
        clickCell(listOf(editor), 1, ChartList::Link);
        QCOMPARE(notesOf(editor.session().document(), 1), (Notes{key(3, 0, 1), background(0, 96000, 2)}));
        clickCell(listOf(editor), 1, ChartList::Link);
        QVERIFY(!editor.session().project().charts[1].linked);
    }

    void aDifferenceJumpsToItsPlace()
    {
        EditingFixture editor(unlinkedPair());
        QTreeView& table = *editor.workbench().showPanel("diff")->findChild<QTreeView*>("differences");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        clickCell(table, 0, 0);
        QCOMPARE(editor.selected(), Notes{key(2, 96000, 2)});
        clickCell(table, 1, 0);
        QVERIFY(editor.session().view().range().contains(Position(192000)));
    }

    void comparesWithAnotherFile()
    {
        const QTemporaryDir folder;
        writeFile(toPath(folder.filePath("old.bms")), "#BPM 240\n#WAVZZ A.OGG\n#WAV02 b.wav\n#00201:ZZ02\n");
        EditingFixture editor(smallProject("6k", {key(1, 9600, 1)}));
        editor.pickNextFile(folder.filePath("old.bms"));
        editor.trigger("chart.diffFile");
        QTreeView& table = *editor.workbench().showPanel("diff")->findChild<QTreeView*>("differences");
        QTRY_COMPARE(table.model()->rowCount(), 1);
        clickCell(table, 0, 0);
        QCOMPARE(editor.session().cursor(), Position(12000));
    }

    void aLayoutFromAFileCanBeChosen()
    {
        const QTemporaryDir folder;
        writeFile(toPath(folder.filePath("pads.json")),
                  R"({"id": "pads", "lanes": [{"name": "1"}, {"name": "Kick"}]})");
        EditingFixture editor(smallProject("6k", {key(1, 0, 1)}));
        editor.pickNextFile(folder.filePath("pads.json"));
        editor.trigger("chart.layoutFile");
        editor.fillNextDialog({{"layout", "pads"}});
        editor.trigger("chart.layout");
        QCOMPARE(editor.chart().layout->lanes.at(1).name, "Kick");
        QCOMPARE(editor.notes(), Notes{key(0, 0, 1)});
    }
};

CW_TEST_SUITE(DifficultiesTest)

} // namespace cw::test

#include "difficulties_test.moc"
