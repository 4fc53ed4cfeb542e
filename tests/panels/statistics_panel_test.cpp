#include "tests/panels/panel_fixture.h"
#include "ui/panels/statistics/statistics_plots.h"

#include <QLabel>
#include <QPushButton>

namespace cw::test {

class StatisticsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void itFollowsEditsAndAppliesTheTotal()
    {
        PanelFixture editor("statistics", smallProject());
        QVERIFY(!editor.find<QLabel>("notes").isVisible());
        editor.click(Lane::key(1), Position(2400));
        editor.settle();
        QCOMPARE(editor.find<QLabel>("notes").text(), "1");
        editor.clickOn(editor.find<QPushButton>("applyTotal"));
        editor.settle();
        QCOMPARE(editor.find<QLabel>("total").text(), "260");
        QVERIFY(!editor.find<QPushButton>("applyTotal").isEnabled());
        editor.session().undo();
        QVERIFY(!editor.chart().header->contains(Field::Total));
    }

    void aClickOnThePlotGoesThere()
    {
        PanelFixture editor("statistics", smallProject("4k", {keyNote(1, 0, 1), keyNote(1, 396, 1)}));
        editor.clickOn(editor.find<RatePlot>());
        QVERIFY(editor.session().view().range().contains(onBeat(200)));
    }

    void theLevelAndItsStrainAreShown()
    {
        std::vector<Note> notes;
        notes.reserve(4 * 400);
        for (int index = 0; index < 4 * 400; ++index)
            notes.push_back(keyNote(1 + index % 4, index / 4, 1));
        PanelFixture editor("statistics", smallProject("4k", notes));
        const double level = editor.find<QLabel>("level").text().toDouble();
        QVERIFY(level > 6 && level < 9);
        editor.clickOn(editor.find<RatePlot>("strain"));
        QVERIFY(editor.session().view().range().contains(onBeat(200)));
    }

    void itRestsWhileHidden()
    {
        PanelFixture editor("statistics", smallProject("4k", {keyNote(1, 0, 1)}));
        editor.workbench().showPanel("properties");
        editor.click(Lane::key(1), Position(2400));
        QTest::qWait(400);
        QCOMPARE(editor.find<QLabel>("notes").text(), "1");
        editor.workbench().showPanel("statistics");
        editor.settle();
        QCOMPARE(editor.find<QLabel>("notes").text(), "2");
    }
};

CW_TEST_SUITE(StatisticsPanelTest)

} // namespace cw::test

#include "statistics_panel_test.moc"
