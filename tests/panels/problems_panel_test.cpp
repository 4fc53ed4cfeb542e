#include "core/formats/bms/bms.h"
#include "tests/panels/panel_fixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace cw::test {

class ProblemsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aRowJumpsToItsPlaceAndItsFixCanBeUndone()
    {
        const CheckedSong song({keyNote(2, 400, 1, 3), keyNote(2, 401, 2)});
        PanelFixture editor("problems", song.project());
        QCOMPARE(editor.rows().toStdString(), song.first().message);
        editor.clickRow(0);
        QVERIFY(editor.session().view().range().contains(onBeat(401)));
        QCOMPARE(editor.session().selection().notes.toVector(), std::vector{keyNote(2, 401, 2)});
        editor.settle();
        editor.clickOn(editor.find<QPushButton>("fix"));
        QVERIFY(editor.chart().notes.contains(backgroundNote(401, 2)));
        QCOMPARE(editor.rows(), "");
        editor.session().undo();
        QCOMPARE(editor.rows().toStdString(), song.first().message);
    }

    void storedBmsTextKeepsItsProblems()
    {
        PanelFixture editor("problems", readBms("#TITLE A\n#TITLE B\n#BPM 120\n", {"a.bms"}).project);
        QVERIFY(editor.rows().contains("replaces line 1"));
        editor.click(Lane::key(1), Position(countsPerMeasure));
        QVERIFY(editor.rows().contains("replaces line 1"));
    }

    void aRowBringsItsChartIntoView()
    {
        const CheckedSong song;
        Project project = song.project();
        project.addChart(project.charts[0]);
        PanelFixture editor("problems", project);
        editor.clickRow(0);
        QCOMPARE(editor.session().chartIndex(), 1U);
    }

    void theListCanKeepToTheDifficultyInView()
    {
        const CheckedSong song;
        Project project = song.project();
        project.addChart(project.charts[0]);
        PanelFixture editor("problems", project);
        const QString all = editor.rows();
        QVERIFY(!all.isEmpty());
        editor.clickOn(editor.find<QCheckBox>("ownOnly"));
        QCOMPARE(editor.rows(), "");
        editor.session().showChart(1);
        QCOMPARE(editor.rows(), all);
        std::filesystem::remove(song.path("a.wav"));
        QTRY_VERIFY(editor.rows().contains("\"a.wav\" is not in"));
    }

    void theButtonsHideASeverity()
    {
        const CheckedSong song({keyNote(1, -4, 1), keyNote(2, 0, 1, 3), keyNote(2, 1, 2)});
        PanelFixture editor("problems", song.project());
        QCOMPARE(editor.rows().count('|'), 1);
        editor.clickOn(editor.find<QToolButton>("error"));
        QVERIFY(editor.rows().startsWith("Notes in the first measure"));
        QCOMPARE(editor.find<QToolButton>("error").text(), "1");
    }

    void theDiskAndTheMixAreFollowedToo()
    {
        const CheckedSong song({keyNote(1, 0, 1), keyNote(2, 0, 2)});
        song.writeSound("a.wav", 0.1, 0.99);
        std::filesystem::remove(song.path("b.wav"));
        PanelFixture editor("problems", song.project());
        QVERIFY(editor.rows().startsWith("\"b.wav\" is not in"));
        song.writeSound("b.wav", 0.1);
        QTRY_VERIFY(editor.rows().startsWith("The mix peaks"));
    }

    void theReadersProblemsAreListedUntilTheTabCloses()
    {
        const ReadResult read = readBms("#TITLE Song\n#BPM 120\n#00751:01\n", {"song.bms"});
        PanelFixture editor("problems", smallProject());
        editor.workbench().addSession(read.project, {.readProblems = read.diagnostics});
        QVERIFY(editor.rows().startsWith(QString::fromStdString(read.diagnostics.at(0).message)));
        editor.clickRow(0);
        QCOMPARE(editor.session().cursor(), Position(7 * countsPerMeasure));
        QVERIFY(editor.workbench().closeAllSessions());
        QCOMPARE(editor.rows(), "");
    }

    void aHoldWithoutAnEndBecomesATapWithItsSound()
    {
        const ReadResult read =
            readBms("#TITLE Song\n#BPM 120\n#WAV01 a.wav\n#WAV02 b.wav\n#00752:02\n", {"song.bms"});
        PanelFixture editor("problems", smallProject());
        editor.workbench().addSession(read.project, {.readProblems = read.diagnostics});
        QVERIFY(editor.rows().contains("has no end"));
        editor.clickRow(0);
        editor.settle();
        editor.clickOn(editor.find<QPushButton>("fix"));
        QVERIFY(!editor.rows().contains("has no end"));
        QVERIFY(writeBms(editor.session().project(), {}).bytes.ends_with("#WAV02 b.wav\n#00712:02\n"));
    }
};

CW_TEST_SUITE(ProblemsPanelTest)

} // namespace cw::test

#include "problems_panel_test.moc"
