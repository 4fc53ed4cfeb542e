#include "core/audio/decode.h"
#include "core/audio/encode.h"
#include "core/audio/peaks.h"
#include "core/io/files.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <random>

namespace cw {

using namespace test;

class SoundFileTest : public QObject {
    Q_OBJECT

    /// A 16-bit WAV file whose header is changed to say other things about the same bytes.
    static std::string relabelled(Samples samples, quint16 encoding, quint16 channels, quint32 rate,
                                  quint16 bits)
    {
        std::string bytes = encodeSound(Clip(std::move(samples)), SoundFormat::Wav);
        qToLittleEndian(encoding, &bytes[20]);
        qToLittleEndian(channels, &bytes[22]);
        qToLittleEndian(rate, &bytes[24]);
        qToLittleEndian(static_cast<quint16>(channels * bits / 8), &bytes[32]);
        qToLittleEndian(bits, &bytes[34]);
        return bytes;
    }

private slots:
    void wavAndFlacComeBackExactly()
    {
        const SongOnDisk song;
        const Samples noise = noiseSound(100'001, 2, 48'000);
        for (const char* name : {"a.wav", "a.FLAC"}) {
            song.write(name, noise);
            const Samples read = decodeSoundFile(song.path(name));
            QCOMPARE(read.rate, 48'000);
            QCOMPARE(read.channels, 2);
            QVERIFY(read.values == noise.values);
            QCOMPARE(soundFileSeconds(song.path(name)), 100'001 / 48'000.0);
        }
    }

    void oggIsReadByContentAndKeepsItsLength()
    {
        const SongOnDisk song;
        const Samples tone = toneSound(440, 1);
        writeFile(song.path("a.wav"), encodeSound(Clip(tone), SoundFormat::Ogg));
        const Samples read = decodeSoundFile(song.path("a.wav"));
        QCOMPARE(read.frames(), tone.frames());
        QVERIFY(mismatch(read, tone) < 0.002);
    }

    void aFileWithNoSamplesIsStillValid()
    {
        const SongOnDisk song;
        for (const char* name : {"a.wav", "a.flac", "a.ogg"}) {
            song.write(name, {});
            QVERIFY2(std::filesystem::file_size(song.path(name)) > 0, name);
            QCOMPARE(decodeSoundFile(song.path(name)).frames(), 0);
        }
    }

    void resamplingKeepsPitchLengthAndPhase()
    {
        const SongOnDisk song;
        for (const int rate : {8'000, 22'050, 48'000, 96'000}) {
            song.write("a.wav", toneSound(440, 1.5, rate));
            const Samples read = decodeSoundFile(song.path("a.wav"), defaultSampleRate);
            QCOMPARE(read.frames(), 66'150);
            QVERIFY(mismatch(read, toneSound(440, 1.5)) < 1e-4);
        }
    }

    void wildFloatsAreHeldInRange()
    {
        const SongOnDisk song;
        const std::array levels{0.5F, 3.0F, -INFINITY, NAN};
        Samples raw = steadySound(0, 2 * levels.size());
        std::memcpy(raw.values.data(), levels.data(), sizeof levels);
        writeFile(song.path("a.wav"), relabelled(raw, 3, 1, 44'100, 32));
        QCOMPARE(decodeSoundFile(song.path("a.wav")).values,
                 (std::vector<std::int16_t>{16'384, 32'767, -32'768, 0}));
    }

    void aCentreChannelIsHeardOnBothSides()
    {
        const SongOnDisk song;
        writeFile(song.path("a.wav"), relabelled({.values = {1'000, 0, 4'000}}, 1, 3, 44'100, 16));
        QCOMPARE(decodeSoundFile(song.path("a.wav")).values, (std::vector<std::int16_t>{1'500, 1'000}));
    }

    void inOggTheCentreIsTheSecondChannel()
    {
        const SongOnDisk song;
        Samples surround{.channels = 3};
        for (const std::int16_t value : toneSound(440, 0.25).values)
            surround.values.insert(surround.values.end(), {0, value, 0});
        writeFile(song.path("a.ogg"), encodeSound(Clip(surround), SoundFormat::Ogg));
        const Samples read = decodeSoundFile(song.path("a.ogg"));
        std::array<double, 2> sides{};
        for (std::size_t index = 0; index < read.values.size(); ++index)
            sides[index % 2] += std::abs(read.values[index]);
        QVERIFY(sides[0] > 0 && std::abs(sides[0] / sides[1] - 1) < 0.01);
    }

    void aFileDamagedInItsMiddleIsRefused()
    {
        const SongOnDisk song;
        for (const SoundFormat format : {SoundFormat::Ogg, SoundFormat::Flac}) {
            std::string bytes = encodeSound(Clip(noiseSound(400'000)), format);
            bytes.replace(bytes.size() / 3, 3'000, 3'000, '\0');
            writeFile(song.path("a.wav"), bytes);
            QCOMPARE(refusalOf([&] { std::ignore = decodeSoundFile(song.path("a.wav")); }),
                     "unreadable-sound");
        }
    }

    void anOggThatGoesOnAfterItsEndIsNotDamaged()
    {
        const SongOnDisk song;
        const std::string whole = encodeSound(Clip(toneSound(440, 1)), SoundFormat::Ogg);
        std::string page = whole.substr(whole.rfind("OggS"));
        qToLittleEndian<qint64>(60'000, &page[6]);
        ++page[18];
        page.replace(22, 4, 4, '\0');
        quint32 checksum = 0;
        for (const char byte : page) {
            checksum ^= quint32{static_cast<quint8>(byte)} << 24;
            for (int bit = 0; bit < 8; ++bit)
                checksum = (checksum << 1) ^ (checksum >> 31 != 0 ? 0x04C1'1DB7U : 0U);
        }
        qToLittleEndian(checksum, &page[22]);
        writeFile(song.path("a.ogg"), whole + page);
        QCOMPARE(soundFileSeconds(song.path("a.ogg")), 60'000.0 / defaultSampleRate);
        QVERIFY(decodeSoundFile(song.path("a.ogg")).frames() >= defaultSampleRate);
    }

    void aRateTooHighForOggIsLowered()
    {
        const SongOnDisk song;
        writeFile(song.path("a.ogg"), encodeSound(Clip(toneSound(440, 1, 384'000)), SoundFormat::Ogg));
        const Samples read = decodeSoundFile(song.path("a.ogg"));
        QCOMPARE(read.frames(), defaultSampleRate);
        QVERIFY(mismatch(read, toneSound(440, 1)) < 0.002);
    }

    void filesPastALimitAreRefused()
    {
        const SongOnDisk song;
        writeFile(song.path("slow.wav"), relabelled(steadySound(1, 3'000), 1, 1, 1, 16));
        writeFile(song.path("long.wav"), relabelled(steadySound(1, 1'801'000), 1, 1, 1'000, 8));
        for (const char* name : {"slow.wav", "long.wav", "absent.wav", "."})
            QVERIFY_THROWS_EXCEPTION(Error,
                                     std::ignore = decodeSoundFile(song.path(name), defaultSampleRate));
    }

    void aDamagedFileClosesNoOtherThreadsFile()
    {
        const QTemporaryDir folder;
        const std::filesystem::path damaged = toPath(folder.filePath("damaged.wav"));
        writeFile(damaged, "not a sound");
        const std::jthread decoder([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                try {
                    std::ignore = decodeSoundFile(damaged);
                } catch (const Error&) {
                    // It is the refusal that must do no harm.
                }
            }
        });
        for (int round = 0; round < 20'000; ++round)
            QCOMPARE(readFile(damaged), "not a sound");
    }

    void aFileCutShortGivesWhatItHas()
    {
        const SongOnDisk song;
        for (const SoundFormat format : {SoundFormat::Wav, SoundFormat::Ogg, SoundFormat::Flac}) {
            const std::string bytes = encodeSound(Clip(noiseSound(200'000)), format);
            writeFile(song.path("a.wav"), bytes.substr(0, bytes.size() / 2));
            const Frames frames = decodeSoundFile(song.path("a.wav")).frames();
            QVERIFY2(frames > 50'000 && frames < 110'000, extensionOf(format).data());
        }
    }

    void peaksEqualAPlainScan()
    {
        Samples samples = noiseSound(300'007, 2);
        std::mt19937 random(7);
        for (int spike = 0; spike < 40; ++spike)
            samples.values[random() % samples.values.size()] = static_cast<std::int16_t>(random());
        const Peaks peaks{Clip(samples)};
        for (int round = 0; round < 200; ++round) {
            const double begin = static_cast<double>(random() % 6'000) / 1000;
            const double end = begin + static_cast<double>(1 + random() % (1 << round % 13)) / 1000;
            const auto [low, high] = std::ranges::minmax(peaks.clip().between(begin, end).values());
            QCOMPARE(peaks.between(begin, end),
                     (Peak{std::min<float>(low, 0) / fullScale, std::max<float>(high, 0) / fullScale}));
        }
        QCOMPARE(peaks.between(-2, -1), Peak());
        QCOMPARE(peaks.between(7, 1e300), Peak());
        QCOMPARE(Peaks().columns(3), std::vector<Peak>(3));
    }
};

CW_TEST_SUITE(SoundFileTest)

} // namespace cw

#include "sound_file_test.moc"
