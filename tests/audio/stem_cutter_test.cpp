#include "core/audio/bake.h"
#include "core/audio/decode.h"
#include "core/audio/stem_cutter.h"
#include "core/io/files.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/suite.h"

namespace cw {

using namespace test;

class StemCutterTest : public QObject {
    Q_OBJECT

private slots:
    void slicesEqualThoseCutInMemory_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("channels");
        QTest::newRow("wav") << "stem.wav" << 2;
        QTest::newRow("mono flac") << "stem.flac" << 1;
        QTest::newRow("ogg") << "stem.ogg" << 2;
    }

    void slicesEqualThoseCutInMemory()
    {
        QFETCH(QString, name);
        QFETCH(int, channels);
        const SongOnDisk song;
        const std::string stem = name.toStdString();
        song.write(stem, noiseSound(150'000, channels, 48'000));
        SoundBank bank({.folder = song.project.folder, .rate = ownSampleRate});
        Progress progress;
        StemCutter cutter(song.path(stem), progress);
        // Whole, overlapping, going back, empty and past the end.
        for (const SoundSlice& slice :
             {SoundSlice{stem}, SoundSlice{stem, 1.5, 2.75}, SoundSlice{stem, 0.01, 1.6},
              SoundSlice{stem, 1, 1}, SoundSlice{stem, 3, 9}, SoundSlice{stem, 8, 9}}) {
            std::string bytes;
            cutter.cutAsWav(slice, [&](std::string_view piece) { bytes += piece; });
            QVERIFY(bytes == soundFileBytes(bank, slice));
        }
    }

    void noPieceGrowsWithTheStem()
    {
        const auto largestPiece = [](Frames frames) {
            const SongOnDisk song;
            song.write("stem.wav", steadySound(1, frames));
            std::size_t largest = 0;
            streamSoundFile(song.path("stem.wav"), [&](const Samples& piece) {
                largest = std::max(largest, piece.values.capacity() * 2);
            });
            Progress progress;
            StemCutter(song.path("stem.wav"), progress).cutAsWav({}, [&](std::string_view piece) {
                largest = std::max(largest, piece.size());
            });
            return largest;
        };
        QCOMPARE(largestPiece(3'000'000), largestPiece(300'000));
    }

    void aDamagedStemIsRefused()
    {
        const SongOnDisk song;
        writeFile(song.path("stem.wav"), "no sound");
        Progress progress;
        QVERIFY_THROWS_EXCEPTION(Error, const StemCutter cutter(song.path("stem.wav"), progress));
    }
};

CW_TEST_SUITE(StemCutterTest)

} // namespace cw

#include "stem_cutter_test.moc"
