#include "core/edit/sound_difference.h"
#include "core/storage/open_project.h"
#include "tests/demo/song/demo_song.h"
#include "tests/support/suite.h"

namespace cw {

class DemoTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedFileIsWhatTheProgramMakes()
    {
        const Project shipped = openProject(test::sourcePath("resources/demo/demo.chartproj")).project;
        const Project made = demo::demoSong();
        QVERIFY(shipped.song == made.song);
        QVERIFY(shipped.sounds == made.sounds);
        QVERIFY(shipped.charts == made.charts);
    }

    void everyDifficultySoundsTheSame()
    {
        const Project song = demo::demoSong();
        for (const Chart& chart : song.charts) {
            QVERIFY(canLink(song, song.charts[0], song, chart));
            QVERIFY(countNotes(chart.notes).holds > 0);
        }
    }
};

CW_TEST_SUITE(DemoTest)

} // namespace cw

#include "demo_test.moc"
