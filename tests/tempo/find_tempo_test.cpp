#include "core/audio/render.h"
#include "tests/demo/song/demo_song.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"
#include "tests/tempo/grooves.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace cw {

class FindTempoTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    std::optional<FoundTempo> find(Samples samples)
    {
        return findTempo(Clip(std::move(samples)), m_progress);
    }

private slots:
    void steadyMusicGivesItsTempoAndFirstBeat_data()
    {
        QTest::addColumn<double>("bpm");
        QTest::addColumn<double>("offset");
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<int>("rate");
        QTest::addColumn<double>("seconds");
        QTest::newRow("rock") << 123.456 << 1.234 << QByteArray("k.h.s.h.k.h.s.hh") << 44'100 << 30.0;
        QTest::newRow("from the first sample") << 140.0 << 0.0 << QByteArray("k.h.s.h.") << 48'000 << 20.0;
        QTest::newRow("slow clicks") << 66.6 << 0.3 << QByteArray("s...") << 22'050 << 30.0;
        QTest::newRow("fast clicks") << 201.7 << 0.05 << QByteArray("s...") << 22'050 << 20.0;
        QTest::newRow("hi-hats between kicks") << 128.0 << 2.5 << QByteArray("k.h.") << 22'050 << 20.0;
        QTest::newRow("sixteenths") << 112.3 << 0.7 << QByteArray("khhhshhh") << 22'050 << 30.0;
        QTest::newRow("break beat") << 174.0 << 0.4 << QByteArray("k.h.s.h.h.k.s.h.") << 22'050 << 30.0;
        QTest::newRow("syncopated") << 150.0 << 0.2 << QByteArray("k..ns.n.k.n.s..n") << 22'050 << 30.0;
        QTest::newRow("a waltz") << 111.1 << 0.9 << QByteArray("k...n...n...") << 8'000 << 30.0;
        QTest::newRow("slow sixteenths") << 85.0 << 0.6 << QByteArray("khhhshhh") << 22'050 << 30.0;
        QTest::newRow("a slow backbeat") << 80.0 << 0.2 << QByteArray("k.h.s.h.") << 22'050 << 30.0;
        QTest::newRow("a fast backbeat") << 170.0 << 0.2 << QByteArray("k.h.s.h.") << 22'050 << 20.0;
        QTest::newRow("short") << 133.0 << 0.1 << QByteArray("k.h.s.h.") << 22'050 << 6.0;
    }

    void steadyMusicGivesItsTempoAndFirstBeat()
    {
        QFETCH(double, bpm);
        QFETCH(double, offset);
        QFETCH(QByteArray, pattern);
        QFETCH(int, rate);
        QFETCH(double, seconds);
        const auto found = find(test::groove({bpm, offset}, seconds, pattern.constData(), rate));
        QVERIFY(found);
        CW_COMPARE_NEAR(found->beats.bpm, bpm, 0.05);
        CW_COMPARE_NEAR(found->beats.offsetSeconds, offset, 0.01);
        QVERIFY(found->confidence > 0.9);
    }

    void aRoundTempoIsPreferredOnlyWhereItFits()
    {
        QCOMPARE(find(test::groove({150, 0.5}, 60))->beats.bpm, 150.0);
        QCOMPARE(find(test::groove({137.5, 0.5}, 60))->beats.bpm, 137.5);
        CW_COMPARE_NEAR(find(test::groove({150.025, 0.5}, 60))->beats.bpm, 150.025, 0.005);
    }

    void aPickupIsNotTheFirstBeat()
    {
        const auto found = find(test::groove({120, 1}, 20, "h.k.h.s."));
        CW_COMPARE_NEAR(found->beats.offsetSeconds, 1.25, 0.01);
    }

    void theFirstSoundIsABeatIfTheOffbeatsAreOnlyALittleHeavier()
    {
        for (const auto& [offbeatLevel, firstBeat] : {std::pair(10'000, 1.0), std::pair(30'000, 1.25)}) {
            Samples samples = test::groove({120, 1}, 20, "s...");
            for (int beat = 0; beat < 40; ++beat)
                test::addBurst(samples, 1.25 + beat * 0.5, offbeatLevel);
            CW_COMPARE_NEAR(std::remainder(find(samples)->beats.offsetSeconds - firstBeat, 0.5), 0, 0.01);
        }
    }

    void theBarLineIsWhereTheChordsChange()
    {
        const std::array roots{110.0, 87.3, 130.8, 98.0};
        const std::string drums = "k.h.s.h.k.h.s.h.k.h.s.h.k.h.s.h.";
        for (int pickup = 0; pickup < 4; ++pickup) {
            Samples music = test::groove({120, 1}, 32, drums.substr(16 - 4 * pickup, 16));
            for (int beat = 0; beat < 64; ++beat) {
                for (const double harmonic : {1, 3})
                    test::addTone(music, 1 + beat * 0.5, 0.45, harmonic * roots[(beat + 4 - pickup) / 4 % 4],
                                  6);
            }
            const auto found = find(music);
            QCOMPARE(found->bars.bpm, 120.0);
            CW_COMPARE_NEAR(found->beats.offsetSeconds, 1, 0.01);
            CW_COMPARE_NEAR(found->bars.offsetSeconds, 1 + pickup * 0.5, 0.01);
        }
    }

    void aLoopWithNothingToTellItsBarsStartsOnOne()
    {
        for (const char* pattern : {"s...", "k.h.", "k.h.s.h."})
            CW_COMPARE_NEAR(find(test::groove({131, 0.4}, 20, pattern))->bars.offsetSeconds, 0.4, 0.01);
    }

    void inSwingTheLongNoteIsTheBeatEvenIfTheShortOneIsLouder()
    {
        // Three sixteenths at 90 BPM are a beat at 120.
        const auto found = find(test::groove({90, 1}, 20, "n.s"));
        CW_COMPARE_NEAR(found->beats.bpm, 120, 0.05);
        CW_COMPARE_NEAR(found->beats.offsetSeconds, 1, 0.01);
    }

    void aBassThatSwellsAfterTheBeatDoesNotDelayIt()
    {
        Samples samples = test::groove({120, 1}, 20, "h...");
        for (int beat = 0; beat < 40; ++beat)
            test::addTone(samples, 1.012 + beat * 0.5, 0.4, 55, 8);
        test::addTone(samples, 0, 22, 41);
        CW_COMPARE_NEAR(std::remainder(find(samples)->beats.offsetSeconds, 0.5), 0, 0.002);
    }

    void hissBeforeTheMusicIsNotItsStart()
    {
        Samples samples = test::groove({120, 2.2}, 20);
        const Clip hiss = test::noise(20);
        std::ranges::transform(samples.values, hiss.values(), samples.values.begin(),
                               [](int value, int noise) { return value + noise / 200; });
        CW_COMPARE_NEAR(find(samples)->beats.offsetSeconds, 2.2, 0.01);
    }

    void whatHasNoSteadyBeatGetsNoNumber()
    {
        QVERIFY(!find({}));
        QVERIFY(!find({.values = std::vector<std::int16_t>(20 * defaultSampleRate)}));
        QVERIFY(!find(test::groove({150, 0}, 2)));
        for (const int seconds : {5, 12, 40})
            QVERIFY(!findTempo(test::noise(seconds, 16'000 + seconds), m_progress));
        for (const double hertz : {31.0, 50.0, 440.0}) {
            Samples hum{.rate = 22'050};
            test::addTone(hum, 0, 10, hertz);
            QVERIFY(!find(hum));
        }
    }

    void hitsAtRandomGetNoNumber()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 60; ++round) {
            Samples samples{.rate = 8'000};
            const int seconds = 5 + round / 2;
            for (int hit = 0; hit < seconds * (1 + round % 6); ++hit)
                test::addBurst(samples, static_cast<double>(random() % (seconds * 1000)) / 1000, 5'000);
            QVERIFY2(!find(samples), qPrintable(QString::number(round)));
        }
    }

    void aChangeOfTempoLowersTheConfidence()
    {
        Samples samples = test::groove({140, 0}, 40);
        std::ranges::copy(test::groove({117, 0}, 24).values, std::back_inserter(samples.values));
        const auto found = find(samples);
        CW_COMPARE_NEAR(found->beats.bpm, 140, 0.05);
        CW_COMPARE_NEAR(found->confidence, 0.65, 0.15);
    }

    void theDemoSongOpensAtItsWrittenTempo()
    {
        const auto bank = std::make_shared<SoundBank>(SoundOptions());
        const auto found = find(renderSamples(demo::demoSong(), bank, {.endSeconds = 25}, m_progress));
        QVERIFY(found);
        CW_COMPARE_NEAR(found->beats.bpm, 140, 0.05);
        CW_COMPARE_NEAR(std::remainder(found->beats.offsetSeconds, 60.0 / 140), 0, 0.01);
    }

    void aSearchCanBeCancelled()
    {
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = findTempo(test::noise(1), cancelled));
    }

    void theCommandPrintsJsonOrFails()
    {
        const test::Scratch scratch;
        QProcess process;
        const auto run = [&](Samples samples) {
            const QString file = toQString(scratch.write("song.wav", test::taggedWav(std::move(samples))));
            process.start(test::programPath("chartwright-cli"), {"tempo", file, "--json"});
            return process.waitForFinished() ? process.exitCode() : -1;
        };
        QCOMPARE(run(test::groove({150, 0.5}, 20)), 0);
        const QJsonObject json = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        QCOMPARE(json["bpm"].toDouble(), 150);
        CW_COMPARE_NEAR(json["offset_seconds"].toDouble(), 0.5, 0.01);
        CW_COMPARE_NEAR(json["bar_line_seconds"].toDouble(), 0.5, 0.01);
        QCOMPARE(json["confidence"].toDouble(), 1);
        QCOMPARE(json["half_bpm"].toDouble(), 75);
        QCOMPARE(json["double_bpm"].toDouble(), 300);

        QCOMPARE(run(test::groove({150, 0}, 2)), 1);
        QCOMPARE(process.readAllStandardOutput(), "");
        QVERIFY(process.readAllStandardError().contains("no steady tempo found"));
    }
};

CW_TEST_SUITE(FindTempoTest)

} // namespace cw

#include "find_tempo_test.moc"
