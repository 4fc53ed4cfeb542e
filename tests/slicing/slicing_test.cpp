#include "core/audio/encode.h"
#include "core/audio/render.h"
#include "core/edit/document.h"
#include "core/io/files.h"
#include "core/slicing/onsets.h"
#include "core/slicing/slicing.h"
#include "core/slicing/spectrogram.h"
#include "core/storage/open_project.h"
#include "core/storage/save_project.h"
#include "tests/slicing/signals.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace cw {

class SlicingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;
    const Clip m_noise = test::noise(3);

    [[nodiscard]] std::filesystem::path inFolder(const char* name) const
    {
        return toPath(m_folder.filePath(name));
    }

    /// With an awkward tempo, a tempo change, a stop and an odd measure inside the stem.
    [[nodiscard]] Project song(std::vector<Note> notes = {}) const
    {
        const Timing timing(173.3, Measures({{1, 0.333}}),
                            {{Position(3000), EventKind::Tempo, 211}, {Position(7200), EventKind::Stop, 7}});
        Project project =
            projectOf({.timing = timing, .notes = NoteList(std::move(notes))}, {{}, {SoundFile{"stem.wav"}}});
        project.folder = toPath(m_folder.path());
        return project;
    }

    /// Without the silence at its end.
    std::vector<std::int16_t> heard(const Project& project, std::size_t chart = 0)
    {
        std::vector<std::int16_t> values =
            renderSamples(project, std::make_shared<SoundBank>(SoundOptions{project.folder}), {chart},
                          m_progress)
                .values;
        while (!values.empty() && values.back() == 0)
            values.pop_back();
        return values;
    }

    static Project sliced(const Project& project, int division)
    {
        Document document(project);
        const Stem stem = alignedStem(project, project.charts[0], {"stem.wav", 0, 3});
        document.apply("", [&](Draft& draft) {
            sliceStem(draft, stem, gridCuts(draft.chart().timing, stem, {division}));
        });
        return document.project();
    }

private slots:
    void initTestCase()
    {
        writeFile(inFolder("stem.wav"), encodeSound(m_noise, SoundFormat::Wav));
        QVERIFY(QDir(m_folder.path()).mkdir("song"));
        Project project = projectOf({.timing = Timing(120, {}, {})});
        project.folder = inFolder("song");
        commitSave(planSave(project, inFolder("song/song.chartproj")));
    }

    void slicesJoinBackSampleForSample()
    {
        for (const int division : {4, 16, 28, 192}) {
            const Project project = sliced(song(), division);
            QVERIFY(std::ssize(project.charts[0].notes) > division * 2);
            QVERIFY(std::ranges::equal(heard(project), m_noise.values()));
        }
    }

    void slicingWhatIsAlreadyPlayedChangesNoSample()
    {
        const Note whole{.position = Position(1371), .lane = Lane::key(2), .sound = 1};
        const Note again{.position = Position(15'000), .sound = 1};
        for (const Project& before : {song({whole}), song({whole, again}), sliced(song(), 12)}) {
            const Project after = sliced(before, 16);
            QVERIFY(after.charts[0].notes.size() > before.charts[0].notes.size() + 10);
            QCOMPARE(after.charts[0].notes.front().lane, before.charts[0].notes.front().lane);
            QVERIFY(heard(after) == heard(before));
        }
    }

    void slicesTakeOverFromTheMusicInEveryChart()
    {
        for (const double offset : {0.0, 0.3217, -0.4101}) {
            Project before = song();
            before.song = Header{{Field::Music, "stem.wav"}};
            before.charts[0].musicOffset = offset;
            before.addChart(before.charts[0]);
            before.charts[before.addChart(before.charts[0])].linked = false;
            const Project after = sliced(before, 8);
            QCOMPARE(after.field(after.charts[0], Field::Music), "");
            for (std::size_t chart = 0; chart < after.charts.size(); ++chart)
                QVERIFY(heard(after, chart) == heard(before));
        }
    }

    void joiningTakesACutBack()
    {
        Draft draft{sliced(song(), 4)};
        const std::size_t slices = draft.chart().notes.size();
        QVERIFY(!joinSlices(draft, {"stem.wav", 0, 3}, Position()));
        QVERIFY(joinSlices(draft, {"stem.wav", 0, 3}, Position(4800)));
        QCOMPARE(draft.chart().notes.size(), slices - 1);
        QVERIFY(std::ranges::equal(heard(draft.project), m_noise.values()));
    }

    void impossibleJobsAreRefused()
    {
        Draft draft{song()};
        QVERIFY_THROWS_EXCEPTION(Error, sliceStem(draft, {"stem.wav", 5, 3}, {}));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 std::ignore = gridCuts(Timing(1e15, {}, {}), {"stem.wav", 0, 3}, {1}));
    }

    void onsetsAreFoundAtHitsAndAtChangesOfPitch()
    {
        Samples samples;
        test::addTone(samples, 0, 0.6, 60, 12);
        test::addTone(samples, 0.3713, 0.6, 900, 12);
        test::addTone(samples, 0.5, 0.5, 3000, 30);
        test::addTone(samples, 1.2, 0.5, 440);
        test::addTone(samples, 1.7, 0.5, 660);
        samples.values.resize(frameAt(3, samples.rate));
        const std::vector<double> onsets = findOnsets(Clip(samples), m_progress);
        const std::vector<double> expected{0, 0.3713, 0.5, 1.2, 1.7};
        QCOMPARE(onsets.size(), expected.size());
        for (std::size_t index = 0; index < onsets.size(); ++index)
            QVERIFY2(std::abs(onsets[index] - expected[index]) < 0.006,
                     qPrintable(QString::number(onsets[index])));
        QVERIFY(findOnsets(Clip(), m_progress).empty());
    }

    void theSpectrogramShowsAToneAtItsPitchAndLevel()
    {
        Samples samples;
        test::addTone(samples, 0.5, 0.5, 825);
        const Spectrogram spectrogram(Clip(samples), m_progress);
        const auto row = spectrogram.at(0.75);
        QCOMPARE(std::ranges::max_element(row) - row.begin(), 48);
        QVERIFY(std::abs(row[48] - 216) < 5); // 12 dB under full scale.
        QCOMPARE(std::ranges::max(spectrogram.at(0.2)), 0);
        QVERIFY(spectrogram.at(-1).empty() && spectrogram.at(2).empty() && spectrogram.at(NAN).empty());
    }

    void theCommandWritesSlicesThatJoinBackInEveryFormat()
    {
        for (const char* output : {"out.chartproj", "song/out.bmson", "song/out.bms", "out.bms"}) {
            QCOMPARE(test::runCli({"slice", "song/song.chartproj", "stem.wav", "--grid", "8", "-o", output},
                                  m_folder.path())
                         .status,
                     0);
            const Project project = openProject(inFolder(output)).project;
            QCOMPARE(project.charts[0].notes.size(), 12U);
            QVERIFY2(std::ranges::equal(heard(project), m_noise.values()), output);
        }
    }

    void theCommandCutsAtGivenTimes()
    {
        QCOMPARE(test::runCli({"slice", "song/song.chartproj", "stem.wav", "--at", "1.26,0.5", "--grid", "8",
                               "-o", "at.chartproj"},
                              m_folder.path())
                     .status,
                 0);
        const std::vector<Note> notes =
            openProject(inFolder("at.chartproj")).project.charts[0].notes.toVector();
        QCOMPARE(notes.size(), 3U);
        QCOMPARE(notes[2].position, Position(6000));
    }

    void theCommandRefusesBadInputAndWritesNothing()
    {
        QCOMPARE(test::runCli({"slice", "song/song.chartproj", "stem.wav", "-o", "bad.bms"}, m_folder.path())
                     .status,
                 2);
        QCOMPARE(test::runCli({"slice", "song/song.chartproj", "stem.wav", "--grid", "0", "-o", "bad.bms"},
                              m_folder.path())
                     .status,
                 2);
        QCOMPARE(test::runCli({"slice", "song/song.chartproj", "stem.wav", "--at", "nan", "-o", "bad.bms"},
                              m_folder.path())
                     .status,
                 2);
        QCOMPARE(test::runCli({"slice", "song/song.chartproj", "none.wav", "--grid", "4", "-o", "bad.bms"},
                              m_folder.path())
                     .status,
                 1);
        QVERIFY(!std::filesystem::exists(inFolder("bad.bms")));
    }
};

CW_TEST_SUITE(SlicingTest)

} // namespace cw

#include "slicing_test.moc"
