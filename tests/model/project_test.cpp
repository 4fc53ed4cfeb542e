#include "core/model/project.h"
#include "tests/support/suite.h"

namespace cw {

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aChartIsLabelledByTheDifficultyInItsTitle_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("label");
        QTest::newRow("square") << "Song (remix) [Another]"
                                << "Another";
        QTest::newRow("dashes") << "Song -7 keys- "
                                << "7 keys";
        QTest::newRow("wide") << "曲【穴】"
                              << "穴";
        QTest::newRow("none") << "Song"
                              << "file.bms";
        QTest::newRow("all of it") << "[Song]"
                                   << "file.bms";
    }

    void aChartIsLabelledByTheDifficultyInItsTitle()
    {
        QFETCH(QString, title);
        QFETCH(QString, label);
        const Project project = projectOf({.header = Header{{Field::Title, title.toStdString()}},
                                           .origin = Origin{.fileName = "file.bms"}});
        QCOMPARE(QString::fromStdString(project.chartLabel(project.charts[0])), label);
    }

    void layeredNotesCountOnce()
    {
        const Lane lane = Lane::key(1);
        const NoteCounts counts = countNotes(NoteList({{.lane = lane, .sound = 1},
                                                       {.length = Position(10), .lane = lane, .sound = 2},
                                                       {.lane = lane, .kind = NoteKind::Mine},
                                                       {.sound = 1}}));
        QCOMPARE(std::tie(counts.playable, counts.holds, counts.mines, counts.background),
                 std::tuple(1U, 1U, 1U, 1U));
    }
};

CW_TEST_SUITE(ProjectTest)

} // namespace cw

#include "project_test.moc"
