#include "core/audio/render.h"
#include "core/new_song/song_source.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"
#include "tests/tempo/grooves.h"

namespace cw {

class SongSourceTest : public QObject {
    Q_OBJECT

    using Files = std::vector<std::filesystem::path>;
    Progress m_progress;
    test::Scratch m_scratch;

    Samples heard(const Project& project)
    {
        return renderSamples(project, std::make_shared<SoundBank>(SoundOptions{project.folder}), {},
                             m_progress);
    }

private slots:
    void musicIsNamedByItsTagsOrElseByItsFile()
    {
        const Samples music = test::groove({150, 0.5}, 8);
        const auto tagged = m_scratch.write("01.wav", test::taggedWav(music, " 夜 & <b>", "Ünal"));
        QVERIFY(*examineSource(Files{tagged}, m_progress).project.song ==
                (Header{{Field::Title, "夜 & <b>"}, {Field::Artist, "Ünal"}, {Field::Music, "01.wav"}}));
        const auto bare = m_scratch.write("Mr. Blue.WAV", test::taggedWav(music));
        QCOMPARE(examineSource(Files{bare}, m_progress).project.song->at(Field::Title), "Mr. Blue");
    }

    void stemsAreHeardTogetherAndSoundTheSameOnceSliced()
    {
        const Files files{
            m_scratch.write("Tune/kick.wav",
                            test::taggedWav(test::groove({150, 0.5}, 12, "k.......", 44'100), "Kick", "Us")),
            m_scratch.write(
                "Tune/snare.wav",
                test::taggedWav(test::groove({150, 0.5}, 10, "....s...", 48'000), "Snare", "Us"))};
        const SongSource source = examineSource(files, m_progress);
        QVERIFY(*source.project.song == (Header{{Field::Title, "Tune"}, {Field::Artist, "Us"}}));
        CW_COMPARE_NEAR(source.tempo->beats.bpm, 150, 0.05);

        Draft draft{startSong(source, *findLayout("4k"), {150, 0.5})};
        QCOMPARE(draft.chart().notes.size(), 2U);
        const Samples whole = heard(draft.project);
        const auto firstSound =
            std::ranges::find_if(whole.values, [](int value) { return std::abs(value) > 50; });
        CW_COMPARE_NEAR(static_cast<double>(firstSound - whole.values.begin()) / 2 / whole.rate, 1.6, 0.002);
        sliceStemsAtOnsets(draft, source, m_progress);
        QCOMPARE(draft.chart().notes.size(), 2U + 15 + 12);
        QVERIFY(heard(draft.project).values == whole.values);
    }

    void whatCannotBeASongIsRefusedByName()
    {
        const auto codeOf = [&](const Files& files) {
            return test::refusalOf([&] { std::ignore = examineSource(files, m_progress); });
        };
        const auto sound = m_scratch.write("a/one.wav", test::taggedWav(test::groove({120, 0}, 1)));
        QCOMPARE(codeOf({}), "no-sounds");
        QCOMPARE(codeOf({m_scratch.write("text.mp3", "not music")}), "unreadable-sound");
        QCOMPARE(codeOf({m_scratch.write("empty.ogg", "")}), "empty-sound");
        QCOMPARE(codeOf({sound, m_scratch.write("b/two.wav", readFile(sound))}), "mixed-sources");
        QCOMPARE(codeOf({sound, m_scratch.write("a/two.mid", "")}), "mixed-sources");
        QCOMPARE(codeOf(Files(SongSource::mostStems + 1, sound)), "too-many-stems");
    }
};

CW_TEST_SUITE(SongSourceTest)

} // namespace cw

#include "song_source_test.moc"
