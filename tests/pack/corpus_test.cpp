#include "core/io/song_folder.h"
#include "core/storage/open_project.h"
#include "tests/pack/mono_loader.h"

namespace cw::test {

class PackCorpusTest : public QObject {
    Q_OBJECT

    static void compareWithTheChart(const Project& project, std::size_t index, const pack::Reader& reader)
    {
        const Chart& chart = project.charts[index];
        const std::vector<pack::Note> packed = reader.chart(index).notes;
        QCOMPARE(packed.size(), chart.notes.size());
        for (auto timed = packed.begin(); const Note& note : chart.notes) {
            QCOMPARE(Position(timed->at.count) + Position::ratio(timed->at.numerator, timed->at.denominator),
                     note.position);
            QCOMPARE(timed->endSeconds, chart.timing.seconds(note.end()));
            QCOMPARE(timed->lane, note.lane.isKey() ? note.lane.index() : pack::none);
            QCOMPARE(timed->sound == pack::none ? "" : reader.catalogue().sounds[timed->sound].name,
                     project.sound(note.sound).displayName());
            ++timed;
        }
    }

private slots:
    void initTestCase() { CW_NEEDS_PROGRAM("mcs"); }

    void realSongsReachMonoWhole_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"avalon", "j219", "johwa"})
            QTest::newRow(name) << name;
    }

    void realSongsReachMonoWhole()
    {
        CW_NEEDS_SHARED_FILES();
        QFETCH(QString, name);
        PackSong song;
        song.project = openProject(sharedPath("corpus/songs") / toPath(name)).project;
        song.exportNow();

        const pack::Reader reader = song.open();
        QVERIFY(reader.catalogue().assets.size() > 100);
        SongFolder folder(song.project.folder);
        for (const pack::Sound& sound : reader.catalogue().sounds) {
            const auto file = folder.findSound(sound.name);
            QVERIFY(file ? reader.asset(sound.asset) == readFile(*file) : sound.asset == pack::none);
        }
        for (std::size_t index = 0; index < song.project.charts.size(); ++index)
            compareWithTheChart(song.project, index, reader);
        MonoLoader().compareWithOpenPack(song);
    }
};

CW_TEST_SUITE(PackCorpusTest)

} // namespace cw::test

#include "corpus_test.moc"
